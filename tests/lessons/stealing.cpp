#include "driver.hpp"

#include "../../assets/lessons/code/stealing.cpp"

int main() {
    return answer_each_line([](vector<long long> numbers) {
        numbers.erase(numbers.begin());  // k, which no heap exceeds
        return first_wins(numbers) ? "win" : "lose";
    });
}
