const int MOD = 1000000007;
// g holds the parts' Grundy values, each below size.
int winning_subsets(const vector<int>& g, int size) {
    vector<int> f(size);
    f[0] = 1;
    for (int v : g) {
        vector<int> next(size);
        for (int x = 0; x < size; x++) next[x] = (f[x] + f[x ^ v]) % MOD;
        f = next;
    }
    int wins = 0;
    for (int x = 1; x < size; x++) wins = (wins + f[x]) % MOD;
    return wins;
}
