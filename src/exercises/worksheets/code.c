#include "exercises/worksheets/code.h"

#include "maps/node_name.h"
#include "text/number.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* FNV-1a, which starts from EMPTY_HASH. */
static const uint32_t EMPTY_HASH = 2166136261U;

static uint32_t with_byte(uint32_t hash, uint8_t byte) {
    return (hash ^ byte) * 16777619U;
}

static uint32_t with_text(uint32_t hash, const char *text) {
    for (; *text != '\0'; text++) {
        hash = with_byte(hash, (uint8_t)*text);
    }
    return with_byte(hash, 0);
}

static uint32_t with_number(uint32_t hash, uint64_t number) {
    for (int shift = 0; shift < 64; shift += 8) {
        hash = with_byte(hash, (uint8_t)(number >> shift));
    }
    return hash;
}

/* A sum, so that the order of a file's lines does not matter. */
static uint32_t hash_graph(const astar_map *map) {
    uint32_t sum = 0;
    for (astar_node node = 0; node < astar_map_node_count(map); node++) {
        sum += with_number(with_text(EMPTY_HASH, astar_graph_name(map, node)),
                           (uint64_t)astar_graph_h(map, node));
    }
    for (size_t i = 0; i < astar_graph_edge_count(map); i++) {
        struct astar_edge edge = astar_graph_edge(map, i);
        const char *from = astar_graph_name(map, edge.from);
        const char *to = astar_graph_name(map, edge.to);
        uint32_t cost = with_number(EMPTY_HASH, (uint64_t)edge.cost);
        sum += with_text(with_text(cost, from), to);
        sum += edge.both_ways ? with_text(with_text(cost, to), from) : 0;
    }
    return sum;
}

static uint32_t hash_grid(const astar_map *map) {
    uint32_t hash = with_number(EMPTY_HASH, (uint64_t)astar_grid_width(map));
    for (astar_node cell = 0; cell < astar_map_node_count(map); cell++) {
        hash = with_byte(hash, astar_grid_terrain(map)[cell]);
    }
    return hash;
}

/* The rules for ties and repeats are left out, so that a lecturer may relax them when marking. */
static uint32_t with_search(uint32_t hash, const astar_map *map, const struct setup *setup) {
    hash = with_text(hash, node_name(map, setup->start).text);
    for (size_t i = 0; i < setup->goal_count; i++) {
        hash = with_text(hash, node_name(map, setup->goals[i]).text);
    }
    const struct astar_options *options = &setup->options;
    hash = with_number(hash, options->algorithm);
    hash = with_number(hash, options_as_astar(map, *options).heuristic);
    hash = options->heuristic == ASTAR_H_FORMULA ? with_text(hash, options->formula) : hash;
    hash = with_number(hash, (uint64_t)options->weight);
    return with_number(hash, astar_map_is_grid(map) ? (uint64_t)options->moves : 0);
}

struct sheet_code sheet_code_of(const astar_map *map, const struct task_list *tasks) {
    /* A puzzle is all in its start and its goal. */
    enum astar_kind kind = astar_map_kind(map);
    uint32_t hash =
        kind == ASTAR_GRAPH ? hash_graph(map) : (kind == ASTAR_GRID ? hash_grid(map) : 0);
    for (size_t i = 0; i < tasks->count; i++) {
        hash = with_search(hash, map, &tasks->items[i].setup);
    }
    struct sheet_code code;
    snprintf(code.text, sizeof code.text, "%04" PRIx32 "-%04" PRIx32, hash >> 16, hash & 0xffff);
    return code;
}

/* The 5 of a generated sheet's title, "Worksheet 5.7", and of a cover's "5.7". */
static bool read_seed(const char *text, uint64_t *seed) {
    uint64_t number = 0;
    return number_parse_pair(text + strcspn(text, "0123456789"), '.', seed, &number);
}

bool sheet_code_check(const struct problem *problem, const struct task_list *tasks,
                      const struct cover *cover, const char *file, struct diagnostic *error) {
    const char *title = problem_title(problem, LANGUAGE_EN);
    const char *written =
        cover->worksheet.text[0] != '\0' ? cover->worksheet.text : cover->sheet.text;
    struct sheet_code code = sheet_code_of(problem->map, tasks);
    uint64_t seed = 0;
    uint64_t written_seed = 0;
    bool is_other = sheet_code_leads(written)
                        ? strncmp(written, code.text, strlen(code.text)) != 0
                        : strncmp(title, "Worksheet ", strlen("Worksheet ")) == 0 &&
                              read_seed(title, &seed) && read_seed(written, &written_seed) &&
                              seed != written_seed;
    return !is_other || FAIL(error, ((struct place){file, 0}), MSG_CLASS_OTHER_WORKSHEET,
                             {"written", written}, {"code", code.text}, {"title", title});
}
