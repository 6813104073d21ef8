#include "driver.hpp"

#include "../../assets/lessons/code/parity.cpp"

int main() {
    return answer_each_line([](vector<long long> numbers) {
        return first_wins(vector<int>(numbers.begin(), numbers.end())) ? "win" : "lose";
    });
}
