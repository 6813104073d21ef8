// Bit i of `used` is 1 if card i is gone. Time O(k * 2^k) for k cards.
bool first_wins(const vector<int>& cards, int n) {
    int k = cards.size();
    vector<bool> wins(1 << k);  // Lost, until a winning move is found.
    for (int used = (1 << k) - 1; used >= 0; used--) {
        int left = n;
        for (int i = 0; i < k; i++)
            if (used >> i & 1) left -= cards[i];
        for (int i = 0; i < k; i++) {
            if ((used >> i & 1) || cards[i] > left) continue;
            if (!wins[used | 1 << i]) wins[used] = true;
        }
    }
    return wins[0];
}
