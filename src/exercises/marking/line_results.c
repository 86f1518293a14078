#include "exercises/marking/line_results.h"

#include <string.h>

static bool follows_left_arrow(const struct word *word) {
    const char *gap = word[-1].text.text + word[-1].text.length;
    gap += strspn(gap, " ");
    return strncmp(gap, "<-", 2) == 0 || strncmp(gap, "←", strlen("←")) == 0;
}

bool line_read_path(struct page_of_lines *reader, const struct answer_line *line, size_t from,
                    struct mentions *path) {
    struct mentions run = {.is_given = true};
    bool is_read = true;
    for (size_t i = from; is_read && i <= line->words.count; i++) {
        const struct word *word = &line->words.items[i];
        struct nodes nodes = {0};
        bool is_spelled = word->kind == WORD_OTHER &&
                          (run.count > 0 || (i > 0 && word[-1].has_sign)) &&
                          word_spell_out(reader->names, word, &nodes);
        for (size_t n = 0; n < nodes.count; n++) {
            ARRAY_PUSH(&run, (struct mention){.node = nodes.items[n]});
        }
        ARRAY_FREE(&nodes);
        if (word_is_node_in_prose(reader->names, word)) {
            is_read = page_add_mention(reader, word->text, line->place, &run);
            run.items[run.count - 1].joint = run.count > 1 && follows_left_arrow(word) ? '<' : ' ';
        }
        bool ends_run = i == line->words.count || (word->kind == WORD_OTHER && !is_spelled) ||
                        (word->has_sign && word[1].kind != WORD_NUMBER);
        if (ends_run && run.count > 0 && run.count >= path->count) {
            mentions_free(path);
            *path = run;
            run = (struct mentions){.is_given = true};
        } else if (ends_run) {
            mentions_free(&run);
        }
        if ((word->meanings & MEANS_REMARK) != 0 && !is_spelled) {
            break;
        }
    }
    mentions_free(&run);
    if (path->count > 1 && path->items[1].joint == '<') {
        ARRAY_REVERSE_FROM(path, 0);
    }
    return is_read;
}

/* Under a bare "Path:", the lines are the path. Returns how many there are. */
static size_t path_lines_after(const struct page_of_lines *reader, const struct answer_line *line) {
    const struct answer_line *next = line + 1;
    bool is_bare = line->first == line->words.count &&
                   (line->lead_meanings & (MEANS_RESULT | MEANS_NO | MEANS_COUNT)) == MEANS_PATH;
    while (is_bare && next < reader->items + reader->count && next->first < next->end &&
           next->lead_meanings == 0) {
        next++;
    }
    return (size_t)(next - line - 1);
}

void line_read_trailing_cost(const struct answer_line *line, struct written_value *cost) {
    const struct word *last = &line->words.items[line->words.count - 1];
    size_t numbers = 0;
    for (size_t i = line->first; i < line->words.count; i++) {
        numbers += line->words.items[i].kind == WORD_NUMBER;
    }
    bool is_cost = numbers == 1 && last->kind == WORD_NUMBER && last->label == QUANTITY_COUNT &&
                   last[-1].kind == WORD_NODE;
    *cost = is_cost ? last->number : *cost;
}

struct answer_line *page_find_bare_path(struct page_of_lines *reader) {
    if (reader->count == 0) {
        return NULL;
    }
    /* "Result: (['S', 'G'], 8)" is what the search returned, if no other line is like it. */
    struct answer_line *final = &reader->items[reader->count - 1];
    if (final->kind != SIZE_MAX && reader->kinds[final->kind].lines == 1 &&
        final->lead_meanings == 0 && final->first > 0 && strstr(final->text, "([") != NULL) {
        return final;
    }
    struct answer_line *last = NULL;
    size_t single_steps = 0;
    size_t lists = 0;
    for (size_t i = 0; i < reader->count; i++) {
        struct answer_line *line = &reader->items[i];
        if (line->kind != SIZE_MAX) {
            const struct answer_line_kind *kind = &reader->kinds[line->kind];
            bool is_list = kind->is_list && line_count_nodes(line) > 1;
            single_steps += !is_list && kind->lines > 1 && last == NULL;
            lists += is_list;
            last = is_list && line->first == 0 ? line : NULL;
        }
    }
    return lists == 1 && single_steps > 1 ? last : NULL;
}

static bool read_path_lines(struct page_of_lines *reader, struct answer_line *line,
                            struct mentions *path) {
    bool is_read = true;
    for (size_t i = path_lines_after(reader, line); i > 0 && is_read; i--) {
        struct answer_line *next = ++line;
        for (size_t w = next->first; is_read && w < next->end; w++) {
            is_read = next->words.items[w].kind != WORD_NODE ||
                      page_add_mention(reader, next->words.items[w].text, next->place, path);
        }
        next->first = next->end = next->words.count = 0;
    }
    return is_read;
}

/* What one line says of the path and the cost. */
struct results {
    struct mentions path;
    struct written_value cost;
    bool is_labeled; /* as "Path: S A G" is, and "The path is S A G" is not */
    bool has_remark;
};

static bool find_results(struct page_of_lines *reader, struct answer_line *line, size_t from,
                         struct results *results) {
    struct mentions *path = &results->path;
    unsigned meanings = 0;
    bool is_read = true;
    bool is_in_remark = false;
    bool is_denied = false; /* before any node is named */
    for (size_t i = from; i < line->words.count; i++) {
        const struct word *word = &line->words.items[i];
        /* A remark runs on to the next label. */
        is_in_remark = (word->meanings & MEANS_REMARK) != 0 ||
                       (is_in_remark && !(word->has_sign && (word->meanings & MEANS_RESULT) != 0));
        results->has_remark |= is_in_remark;
        if (is_in_remark) {
            continue;
        }
        is_denied |= (word->meanings & MEANS_NO) != 0 && i < line->first;
        bool is_cost = (meanings & (MEANS_COST | MEANS_COUNT)) == MEANS_COST &&
                       word->kind == WORD_NUMBER && word->label == QUANTITY_COUNT;
        results->cost = is_cost ? word->number : results->cost;
        bool is_path = (word->meanings & ~meanings & MEANS_PATH) != 0 &&
                       (meanings & MEANS_COST) == 0 &&
                       (word[1].meanings & (MEANS_COST | MEANS_COUNT)) == 0;
        is_read = is_read && (!is_path || line_read_path(reader, line, i + 1, path));
        /* A number ends what the words before it said about it. */
        meanings = word->kind == WORD_NUMBER ? meanings & ~(unsigned)(MEANS_COST | MEANS_COUNT)
                                             : meanings | word->meanings;
        results->is_labeled |= word->has_sign && (meanings & MEANS_RESULT) != 0;
    }
    if (path->count > 0) {
        line_read_trailing_cost(line, &results->cost);
    }
    is_read = is_read && read_path_lines(reader, line, path);
    bool says_none = (meanings & (MEANS_PATH | MEANS_NO)) == (MEANS_PATH | MEANS_NO) &&
                     (is_denied || path->count <= 1);
    bool is_given = says_none || (path->count > 0 && (line->lead_meanings & MEANS_COUNT) == 0);
    if (says_none || !is_given) {
        mentions_free(path);
    }
    path->is_given = is_given;
    return is_read;
}

static bool are_same_nodes(const struct mentions *a, const struct mentions *b) {
    size_t same = 0;
    while (same < a->count && same < b->count && a->items[same].node == b->items[same].node) {
        same++;
    }
    return same == a->count && same == b->count;
}

/* A sentence replaces no result that a label has given. Nor does a remark on another path. */
static void drop_remarks(const struct page_of_lines *reader, struct results *results) {
    const struct mentions *given = &reader->answer->path;
    struct mentions *path = &results->path;
    bool is_settled = (reader->labeled_results & MEANS_PATH) != 0 ||
                      (given->count > 0 && (results->has_remark || path->count == 0));
    bool is_other = path->is_given && (is_settled ? !are_same_nodes(path, given)
                                                  : results->has_remark && path->count == 1);
    if (is_other) {
        mentions_free(path);
        path->is_given = false;
    }
    results->cost.is_given &= !is_other && (reader->labeled_results & MEANS_COST) == 0;
}

bool line_read_results(struct page_of_lines *reader, struct answer_line *line, size_t from,
                       bool *is_used) {
    struct answer *answer = reader->answer;
    struct results results = {.is_labeled = false};
    bool is_read = find_results(reader, line, from, &results);
    if (!results.is_labeled) {
        drop_remarks(reader, &results);
    }
    unsigned given =
        (results.path.is_given ? MEANS_PATH : 0U) | (results.cost.is_given ? MEANS_COST : 0U);
    if (results.path.is_given) {
        mentions_free(&answer->path);
        answer->path = results.path;
    }
    answer->cost = results.cost.is_given ? results.cost : answer->cost;
    reader->labeled_results |= results.is_labeled ? given : 0;
    *is_used |= given != 0;
    return is_read;
}
