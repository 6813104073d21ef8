#include "driver.hpp"

#include "../../assets/lessons/code/mirror.cpp"

int main() {
    return answer_each_line([](vector<long long> numbers) {
        return first_wins(vector<int>(numbers.begin() + 1, numbers.end()), numbers.front()) ? "win" : "lose";
    });
}
