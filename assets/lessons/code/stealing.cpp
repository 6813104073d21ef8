bool first_wins(const vector<long long>& a) {
    int n = a.size(), ones = 0;
    while (ones < n && a[ones] == 1) ones++;  // forced moves
    if (ones == n) return n % 2 == 1;  // nobody ever has a choice
    return ones % 2 == 0;  // the first player gets control
}
