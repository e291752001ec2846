// verdict: TLE
// en: searching everyone for the heaviest and the lightest person for each boat, instead of sorting once
// ko: 한 번 정렬하는 대신, 배마다 가장 무거운 사람과 가장 가벼운 사람을 전체에서 다시 찾는 풀이
#include <vector>
using namespace std;

int solution(vector<int> people, int limit) {
    int n = people.size(), boats = 0;
    vector<bool> seated(n);
    while (true) {
        int heavy = -1, light = -1;
        for (int i = 0; i < n; i++)
            if (!seated[i] && (heavy < 0 || people[i] > people[heavy])) heavy = i;
        if (heavy < 0) return boats;
        seated[heavy] = true;
        for (int i = 0; i < n; i++)
            if (!seated[i] && (light < 0 || people[i] < people[light])) light = i;
        if (light >= 0 && people[light] + people[heavy] <= limit) seated[light] = true;
        boats++;
    }
}
