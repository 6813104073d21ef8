// Each move removes exactly one inversion, and play ends with none.
bool first_wins(const vector<int>& a) {
    bool odd = false;
    for (size_t j = 0; j < a.size(); j++)
        for (size_t i = 0; i < j; i++)
            if (a[i] > a[j]) odd = !odd;
    return odd;
}
