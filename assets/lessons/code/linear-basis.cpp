const int MOD = 1000000007;
int winning_subsets(const vector<long long>& g) {
    vector<long long> basis;
    int all = 1, losing = 1;  // 2^n and 2^(n - rank)
    for (long long v : g) {
        for (long long b : basis) v = min(v, v ^ b);
        if (v != 0) basis.push_back(v);
        else losing = losing * 2 % MOD;
        all = all * 2 % MOD;
    }
    return (all - losing + MOD) % MOD;
}
