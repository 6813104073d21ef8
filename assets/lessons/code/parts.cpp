int sg_of_chains(const set<long long>& a) {  // numbers from 1 to 10^18
    vector<int> g(61);
    for (int n = 1; n <= 60; n++) {
        set<int> seen;
        for (int take = 1; take <= 2; take++)
            for (int left = 0; left + take <= n; left++)
                seen.insert(g[left] ^ g[n - take - left]);
        while (seen.count(g[n])) g[n]++;
    }
    map<long long, int> length;  // of the chain that ends at each number
    for (long long x : a) length[x] = 1 + (x % 2 ? 0 : length[x / 2]);
    int total = 0;
    for (long long x : a)
        if (!a.count(2 * x)) total ^= g[length[x]];
    return total;
}
