#include "random_graph.h"

#include "base/minmax.h"
#include "base/random.h"
#include "unit.h"

enum {
    NAME_COUNT = 26,
    NEARBY = 5
};

static const char *const names[][NAME_COUNT] = {
    {"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
     "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z"},
    {"Abbey", "Barn",   "Bridge", "Dock",   "Elm",     "Ferry", "Gate",     "Harbor", "Inn",
     "Jetty", "Kiln",   "Lake",   "Market", "Mill",    "Oak",   "Park",     "Quarry", "Ridge",
     "Shore", "Temple", "Union",  "Valley", "Village", "Well",  "Zoo Road", "Éperon"},
    {"台北", "台中", "台南", "台東", "高雄", "基隆",   "新竹",   "苗栗", "彰化",
     "南投", "雲林", "嘉義", "屏東", "宜蘭", "花蓮",   "澎湖",   "金門", "馬祖",
     "桃園", "淡水", "鹿港", "埔里", "恆春", "日月潭", "阿里山", "玉山"},
};

struct problem random_graph(uint64_t seed, int nodes) {
    struct random random = {seed};
    const char *const *name = names[seed % COUNT_OF(names)];
    const char *arrow = seed % 4 == 1 ? "->" : "--";
    struct buffer text = {0};
    buffer_format(&text, "start: %s\ngoal: %s\n", name[0], name[nodes - 1]);
    for (int i = 1; i < nodes + nodes / 3; i++) {
        int to = i < nodes ? i : random_between(&random, 1, nodes - 1);
        int from = random_between(&random, max_int(0, to - NEARBY), to - 1);
        int cost = random_between(&random, 1, 20);
        buffer_format(&text, "%s %s %s: %d\n", name[from], arrow, name[to], cost);
    }
    for (int i = 0; i < nodes; i++) {
        buffer_format(&text, "%s: h=%d\n", name[i], (nodes - 1 - i) / 2);
    }
    struct problem problem = must_read(buffer_text(&text), NULL);
    ARRAY_FREE(&text);
    return problem;
}
