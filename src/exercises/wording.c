#include "exercises/wording.h"

#include "teach/describe.h"
#include "text/number.h"

#include <stdio.h>

void wording_add_sentence(struct buffer *paragraph, enum language language, const char *sentence) {
    if (paragraph->count > 0) {
        buffer_add(paragraph, message_text(language, MSG_BETWEEN_SENTENCES));
    }
    buffer_add(paragraph, sentence);
}

struct node_name wording_node(const astar_map *map, astar_node node) {
    struct node_name name = node_name(map, node);
    if (!astar_map_is_grid(map)) {
        return name;
    }
    struct node_name cell;
    snprintf(cell.text, sizeof cell.text, "(%.16s)", name.text);
    return cell;
}

struct sentence wording_f(enum language language, const struct astar_options *options, astar_cost g,
                          astar_cost h, astar_cost f, int decimals) {
    struct sentence sum = describe_formula(language, options);
    sentence_add(&sum, " = ");
    if (options->algorithm == ASTAR_ASTAR) {
        sentence_add(&sum, number_cost(g, decimals).text);
        sentence_add(&sum, " + ");
        if (options->weight != ASTAR_UNIT) {
            sentence_add(&sum, number_exact(options->weight).text);
            sentence_add(&sum, "*");
        }
        sentence_add(&sum, number_cost(h, decimals).text);
        sentence_add(&sum, " = ");
    }
    sentence_add(&sum, number_cost(f, decimals).text);
    return sum;
}
