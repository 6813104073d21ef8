struct Card { long long a, b; };

long long lead(vector<Card> cards) {
    sort(cards.begin(), cards.end(), [](Card x, Card y) {
        return x.a + x.b > y.a + y.b;
    });
    long long result = 0;
    for (size_t i = 0; i < cards.size(); i++)
        result += i % 2 == 0 ? cards[i].a : -cards[i].b;
    return result;
}
