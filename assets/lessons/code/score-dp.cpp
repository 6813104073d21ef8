long long lead(const vector<long long>& a) {
    int n = a.size();
    vector<vector<long long>> f(n + 1, vector<long long>(n + 1, 0));
    for (int len = 1; len <= n; len++)
        for (int l = 0, r = len; r <= n; l++, r++)
            f[l][r] = max(a[l] - f[l + 1][r],        // take the left end
                          a[r - 1] - f[l][r - 1]);   // take the right end
    return f[0][n];  // the first player's total is (sum + lead) / 2
}
