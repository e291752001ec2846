// verdict: TLE
// en: erasing each repeat from the vector, which moves all the later elements every time
// ko: 중복을 vector에서 erase로 지워서, 지울 때마다 뒤의 원소를 모두 옮기는 풀이
#include <vector>
using namespace std;

vector<int> solution(vector<int> arr) {
    size_t i = 1;
    while (i < arr.size()) {
        if (arr[i] == arr[i - 1]) {
            arr.erase(arr.begin() + i);
        } else {
            i++;
        }
    }
    return arr;
}
