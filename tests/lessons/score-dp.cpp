#include "driver.hpp"

#include "../../assets/lessons/code/score-dp.cpp"

int main() {
    return answer_each_line([](vector<long long> numbers) {
        numbers.resize(numbers.size() - 2);  // l and r, which span the whole row
        return lead(numbers);
    });
}
