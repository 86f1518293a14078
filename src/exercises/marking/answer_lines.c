/* An answer that is no table: the steps of a list of nodes, or of a program's log. */
#include "exercises/marking/answer_forms.h"

#include "base/memory.h"
#include "exercises/marking/line_kinds.h"
#include "exercises/marking/line_results.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* ---- Steps ---- */

/* Whether most steps have this word beside them, so that it is only a way of writing them. */
static bool is_repeated(const struct page_of_lines *reader, size_t kind, struct span text) {
    size_t uses = 0;
    size_t nodes = 0;
    for (size_t i = 0; i < reader->count && nodes < LONGEST_RUN_TOGETHER; i++) {
        const struct answer_line *line = &reader->items[i];
        for (size_t w = 0; line->kind == kind && w < line->end && nodes < LONGEST_RUN_TOGETHER;
             w++) {
            const struct word *word = &line->words.items[w];
            nodes += word->kind == WORD_NODE;
            uses += word->text.length == text.length &&
                    strncasecmp(word->text.text, text.text, text.length) == 0;
        }
    }
    return uses >= 2 && 2 * uses >= nodes;
}

/* A number counts the steps if it is the next in line and is marked so, or begins the line. */
static bool is_numbering(const struct answer_line *line, size_t index, size_t steps) {
    const struct word *head = line->words.items;
    const struct word *word = &head[index];
    bool follows_counter = index > 0 && (word[-1].meanings & MEANS_COUNTER) != 0;
    bool is_next =
        index + 1 < line->end && word->number.value == (astar_cost)(steps + 1) * ASTAR_UNIT;
    bool is_like_head = head->kind == WORD_NUMBER && word->opens_bracket == head->opens_bracket &&
                        word->closes_bracket == word->opens_bracket;
    return word->label == QUANTITY_COUNT &&
           (follows_counter || (index == 0 && !word->opens_bracket) ||
            (is_next && (is_like_head || (word->has_mark && !word->opens_bracket))));
}

/* As in "A (depth 1)". With a colon after it, the number is a round's. */
static bool is_depth(const struct answer_line *line, size_t index) {
    const struct word *word = &line->words.items[index];
    if (index <= line->first + 1 || word->kind != WORD_NUMBER || word->has_sign) {
        return false;
    }
    char *label = memory_copy_span(word[-1].text.text, word[-1].text.length);
    bool is_labeled = word_is_among(label, MSG_VALUE_DEPTH);
    free(label);
    return is_labeled;
}

/* In "(16, S)", a number goes with the node after it. */
static bool precedes_its_node(const struct answer_line *line, size_t index) {
    const struct word *word = &line->words.items[index];
    const struct word *first = word;
    while (first > line->words.items && !first->opens_bracket && first[-1].kind == WORD_NUMBER &&
           !first[-1].closes_bracket) {
        first--;
    }
    while (word->kind == WORD_NUMBER && !word->closes_bracket &&
           word + 1 < line->words.items + line->end) {
        word++;
    }
    return first->opens_bracket && word->kind != WORD_NUMBER;
}

/* A misspelled name runs on through its spaces. */
static struct span unknown_name(const struct answer_line *line, size_t *index) {
    struct span name = line->words.items[*index].text;
    for (const struct word *next = &line->words.items[*index + 1];
         *index + 1 < line->end && next->kind == WORD_OTHER && next->follows_space;
         next++, ++*index) {
        name.length = (size_t)(next->text.text - name.text) + next->text.length;
    }
    return name;
}

static bool read_other_word(struct page_of_lines *reader, const struct answer_line *line,
                            size_t *index) {
    struct mentions *steps = &reader->answer->steps;
    const struct word *word = &line->words.items[*index];
    struct nodes nodes = {0};
    bool is_followed = *index + 1 < line->end && word[1].kind == WORD_OTHER &&
                       word[1].follows_space && word[1].meanings == 0 &&
                       !word_can_spell_out(reader->names, word + 1) &&
                       !is_repeated(reader, line->kind, word[1].text);
    bool is_spelled = !is_followed && word_spell_out(reader->names, word, &nodes);
    for (size_t i = 0; i < nodes.count; i++) {
        ARRAY_PUSH(steps, (struct mention){.node = nodes.items[i]});
    }
    ARRAY_FREE(&nodes);
    /* As in "B (reopened)". */
    if (!is_spelled && word->opens_bracket && *index > line->first && word[-1].kind != WORD_OTHER &&
        !word[-1].closes_bracket && word[-1].text.text[word[-1].text.length] != ',') {
        unknown_name(line, index);
        return true;
    }
    return is_spelled || word->meanings != 0 || is_repeated(reader, line->kind, word->text) ||
           page_add_mention(reader, unknown_name(line, index), line->place, steps);
}

static char joint_before(const struct answer_line *line, const struct word *word) {
    if (word <= &line->words.items[line->first]) {
        return '\n';
    }
    const char *gap = word[-1].text.text + word[-1].text.length;
    if (word->follows_space) {
        return ' ';
    }
    return gap[strspn(gap, " ")];
}

/* Whether nodes follow the steps, other than as the path that the answer ends with. */
static bool has_aside(const struct answer_line *line, size_t from) {
    for (size_t i = from; i < line->words.count; i++) {
        const struct word *word = &line->words.items[i];
        if (word->kind == WORD_NODE || (word->meanings & MEANS_PATH) != 0) {
            return word->kind == WORD_NODE;
        }
    }
    return false;
}

/* A line of a log has one step: its first node or, if it writes a path from the start, its last. */
static bool read_steps(struct page_of_lines *reader, const struct answer_line *line, bool is_list) {
    struct mentions *steps = &reader->answer->steps;
    size_t before = steps->count;
    struct mention early = {0};
    size_t read_to = line->end;
    for (size_t i = 0; i < line->end; i++) {
        const struct word *word = &line->words.items[i];
        size_t count = steps->count;
        if (count > before && is_depth(line, i)) {
            steps->items[count - 1].values[QUANTITY_DEPTH] = word->number;
        } else if (word->kind == WORD_NUMBER && !is_numbering(line, i, count)) {
            bool is_early = count == before || (is_list && precedes_its_node(line, i));
            mention_add_number(is_early ? &early : &steps->items[count - 1], word);
        } else if (word->kind == WORD_NUMBER || i < line->first) {
            /* Numbers before the lead, such as a time, are not the node's. */
            early.bare_count = word->kind == WORD_NUMBER ? early.bare_count : 0;
            continue;
        } else if (word->kind == WORD_OTHER) {
            if (is_list && !read_other_word(reader, line, &i)) {
                return false;
            }
        } else if (is_list || count == before) {
            if (!page_add_mention(reader, word->text, line->place, steps)) {
                return false;
            }
        } else if (word[-1].kind == WORD_NODE && before > 0 &&
                   names_complete(reader->names, line->words.items[line->first].text) ==
                       steps->items[0].node) {
            steps->items[count - 1].node = names_complete(reader->names, word->text);
        } else {
            read_to = i;
            break;
        }
        if (steps->count > count) {
            struct mention *last = &steps->items[steps->count - 1];
            early.node = last->node;
            early.unknown_name = last->unknown_name;
            *last = early;
            early = (struct mention){0};
            steps->items[count].joint = joint_before(line, word);
        }
    }
    reader->answer->asides_passed_over += has_aside(line, read_to);
    return true;
}

/* ---- The whole ---- */

/* A lone unknown word, among the lines of a list or just above them, is a step that is misspelled.
 */
static bool is_stray_step(const struct page_of_lines *reader, const struct answer_line *line,
                          size_t kind) {
    bool is_inside = line > reader->items && line[-1].kind == kind &&
                     line + 1 < reader->items + reader->count && line[1].kind == kind;
    const struct word *last = &line->words.items[line->words.count - 1];
    size_t others = 0;
    for (const struct word *word = line->words.items; word <= last; word++) {
        others += word->kind == WORD_OTHER && (word->meanings & MEANS_COUNTER) == 0;
    }
    return line->first == line->words.count &&
           (line->lead_meanings & ~(unsigned)MEANS_COUNTER) == 0 &&
           !line->words.items[0].has_sign && strpbrk(line->text, "!*'") == NULL &&
           (others == 1 || (others > 1 && is_inside));
}

/* The number of "with cost 8" or "cost so far: 8" after a step, or NULL. */
static const struct word *running_total(const struct answer_line *line) {
    unsigned meanings = 0;
    for (size_t i = line->end; i < line->words.count; i++) {
        const struct word *word = &line->words.items[i];
        if ((word->meanings & (MEANS_SET | MEANS_ASIDE | MEANS_COUNTER)) != 0) {
            break;
        }
        if (word->kind == WORD_NUMBER && (meanings & MEANS_COST) != 0) {
            return word;
        }
        meanings = word->kind == WORD_OTHER ? meanings | word->meanings : 0;
    }
    return NULL;
}

/* Where the first step has one too, it is a number beside the node, and not the answer's cost. */
static void read_running_total(struct page_of_lines *reader, const struct answer_line *line) {
    const struct word *total = running_total(line);
    struct mentions *steps = &reader->answer->steps;
    if (total != NULL && steps->count > 0 && steps->items[steps->count - 1].bare_count == 0 &&
        running_total(&reader->items[reader->kinds[line->kind].first_line]) != NULL) {
        mention_add_number(&steps->items[steps->count - 1], total);
    }
}

static bool read_trace(struct page_of_lines *reader, size_t kind) {
    const struct answer_line_kind *chosen = &reader->kinds[kind];
    bool is_list = chosen->is_list || chosen->lines == 1;
    for (size_t i = 0; i < reader->count; i++) {
        struct answer_line *line = &reader->items[i];
        if (line->words.count > 0 && line->kind == SIZE_MAX && chosen->is_list &&
            is_stray_step(reader, line, kind)) {
            line->first = line->words.items[0].kind == WORD_NUMBER;
            line->end = line->words.count;
            line->kind = kind;
        }
        if (line->kind != kind) {
            continue;
        }
        /* Words before a list are a label only if they say so. */
        if (is_list && line->lead_meanings == 0 && line->first > 0 &&
            !line->words.items[line->first - 1].has_sign) {
            line->first = 0;
        }
        if (!read_steps(reader, line, is_list)) {
            return false;
        }
        if (!is_list) {
            read_running_total(reader, line);
        }
    }
    return true;
}

/* A sentence may hold a name or two by chance. */
static bool has_whole_name(const struct page_of_lines *reader) {
    for (size_t i = 0; i < reader->count; i++) {
        if (line_count_nodes(&reader->items[i]) > 0) {
            return true;
        }
    }
    return false;
}

/* A sentence may hold a name or two by chance, and still more easily the start of one. */
static bool looks_like_trace(const struct page_of_lines *reader) {
    const struct mentions *steps = &reader->answer->steps;
    size_t known = 0;
    size_t unknown_words = 0;
    for (size_t i = 0; i < steps->count; i++) {
        const char *name = steps->items[i].unknown_name;
        known += name == NULL || isdigit((unsigned char)name[name[0] == '(']);
        for (; name != NULL; name = strchr(name + 1, ' ')) {
            unknown_words++;
        }
    }
    return known > 0 && unknown_words <= (has_whole_name(reader) ? 2 * known + 1 : known / 2);
}

static bool read_all(struct page_of_lines *reader, bool reads_steps) {
    struct answer *answer = reader->answer;
    bool *is_used = memory_new(reader->count, sizeof *is_used);
    bool is_read = true;
    for (size_t i = 0; is_read && i < reader->count; i++) {
        struct answer_line *line = &reader->items[i];
        page_sort_line(reader, line);
        is_used[i] = line->words.count == 0;
        is_read = line->kind != SIZE_MAX || (line->lead_meanings & MEANS_RESULT) == 0 ||
                  line_read_results(reader, line, 0, &is_used[i]);
    }
    struct answer_line *bare = answer->path.is_given ? NULL : page_find_bare_path(reader);
    if (is_read && bare != NULL) {
        reader->kinds[bare->kind].lines--;
        reader->kinds[bare->kind].nodes -= bare->end - bare->first;
        bare->kind = SIZE_MAX;
        is_used[bare - reader->items] = true;
        is_read = line_read_path(reader, bare, 0, &answer->path);
        line_read_trailing_cost(bare, &answer->cost);
    }
    size_t kind = reads_steps ? page_choose_kind(reader) : SIZE_MAX;
    is_read = is_read && (kind == SIZE_MAX || read_trace(reader, kind));
    /* A result may follow the last step on its line. After every step, it is only a running total.
     */
    size_t with_results = 0;
    struct answer_line *last = NULL;
    for (size_t i = 0; i < reader->count; i++) {
        struct answer_line *line = &reader->items[i];
        is_used[i] |= line->kind == kind && kind != SIZE_MAX;
        if (line->kind != SIZE_MAX && line->end < line->words.count &&
            (line->words.items[line->end].meanings & MEANS_RESULT) != 0) {
            with_results += line->kind == kind;
            last = line;
        }
    }
    if (is_read && last != NULL && (with_results <= 1 || last->kind != kind)) {
        is_read = line_read_results(reader, last, last->end, &is_used[last - reader->items]);
    }
    for (size_t i = 0; i < reader->count; i++) {
        answer->lines_passed_over += !is_used[i];
    }
    free(is_used);
    return is_read;
}

bool answer_read_lines(const struct source *source, const struct names *names, bool reads_steps,
                       struct answer *answer, struct diagnostic *error) {
    struct page_of_lines reader = {names, answer, error, .count = 0};
    page_cut_lines(&reader, source);
    bool is_read = read_all(&reader, reads_steps);
    bool is_blank = true;
    for (size_t i = 0; i < reader.count; i++) {
        is_blank &= (reader.items[i].words.items[0].meanings & MEANS_ABOUT) != 0;
    }
    if (is_read && reads_steps && !is_blank && !looks_like_trace(&reader)) {
        mentions_free(&answer->steps);
        /* The path stands for the steps, where it is all that there is. */
        for (size_t i = 0; i < answer->path.count && answer->path.items[i].node != ASTAR_NO_NODE;
             i++) {
            ARRAY_PUSH(&answer->steps, (struct mention){.node = answer->path.items[i].node});
        }
        answer->is_only_a_path = answer->path.is_given;
        is_read = answer->path.is_given ||
                  FAIL(error, ((struct place){source->name, 0}), MSG_ANSWER_NO_TRACE,
                       {"example", node_name_in_list(names->map, 0).text});
    }
    for (size_t i = 0; i < reader.count; i++) {
        free(reader.items[i].text);
        ARRAY_FREE(&reader.items[i].words);
    }
    for (size_t i = 0; i < reader.kind_count; i++) {
        free(reader.kinds[i].lead);
    }
    ARRAY_FREE(&reader);
    return is_read;
}
