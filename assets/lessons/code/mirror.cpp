// There are at least 3 cards, and k is odd.
bool first_wins(vector<int> a, int k) {
    sort(a.begin(), a.end());
    int n = a.size(), pairs = 0;
    for (int l = 0, r = n - 1; l < r;) {
        if (a[l] + a[r] < k) l++;
        else if (a[l] + a[r] > k) r--;
        else pairs++, l++, r--;
    }
    bool last_mover_wins = pairs == n / 2;
    bool first_moves_last = n % 2 == 1;
    return last_mover_wins == first_moves_last;
}
