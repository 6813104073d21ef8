#include "driver.hpp"

#include "../../assets/lessons/code/win-lose.cpp"

int main() {
    return answer_each_line([](vector<long long> numbers) {
        return first_wins(vector<int>(numbers.begin(), numbers.end() - 1), numbers.back()) ? "win" : "lose";
    });
}
