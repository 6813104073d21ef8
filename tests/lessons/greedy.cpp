#include "driver.hpp"

#include "../../assets/lessons/code/greedy.cpp"

int main() {
    return answer_each_line([](vector<long long> numbers) {
        size_t n = numbers.size() / 2;
        vector<Card> cards;
        for (size_t i = 0; i < n; i++) cards.push_back({numbers[i], numbers[n + i]});
        return lead(cards);
    });
}
