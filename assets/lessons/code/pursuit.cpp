using Graph = vector<vector<int>>;
vector<int> distances(const Graph& g, int from) {
    vector<int> d(g.size(), -1), q{from};
    d[from] = 0;
    for (size_t i = 0; i < q.size(); i++)
        for (int v : g[q[i]])
            if (d[v] < 0) d[v] = d[q[i]] + 1, q.push_back(v);
    return d;
}
int moves_until_caught(const Graph& tree, int runner, int chaser) {
    vector<int> r = distances(tree, runner), c = distances(tree, chaser);
    int farthest = 0;
    for (size_t v = 0; v < tree.size(); v++)
        if (r[v] < c[v]) farthest = max(farthest, c[v]);  // v is safe
    return 2 * farthest;
}
