/*
 * An answer that is no table: a list of nodes, or a program's log.
 *
 * A line's lead is the words before its first node. Lines with the same lead are of one kind, and
 * the trace is the kind that begins at the start and names the most steps. If its lines have no
 * lead, or only a label such as "Order:", it is a plain list, in which every word counts.
 */
#include "exercises/marking/answer_forms.h"

#include "base/memory.h"
#include "base/minmax.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    MEANS_RESULT = MEANS_PATH | MEANS_COST,
    MEANS_SET = MEANS_OPEN | MEANS_CLOSED,
    MOST_KINDS = 64,
    LONGEST_RUN_TOGETHER = 200,
    MOST_LINES_IN_A_STEP = 12
};

struct line {
    char *text;
    struct place place;
    struct words words;
    size_t first; /* its first node; those before it are its lead */
    size_t end;   /* where its steps end, and a result or an aside begins */
    unsigned lead_meanings;
    size_t kind; /* SIZE_MAX if it has no steps */
};

struct family {
    char *lead;
    size_t lines;
    size_t nodes;
    size_t first_line;
    bool is_list;
};

struct page_of_lines {
    const struct roster *roster;
    struct answer *answer;
    struct diagnostic *error;
    ARRAY_OF(struct line);
    struct family kinds[MOST_KINDS];
    size_t kind_count;
    unsigned labeled_results; /* MEANS_PATH and MEANS_COST, once a label has given each */
};

/* ---- Names that only a plain list may have ---- */

/* "Rimnicu" for Rimnicu Vilcea, or "SAD" for S, A and D. It appends nothing if the word is neither.
 */
static bool spell_out(const struct roster *roster, const struct word *word, struct nodes *nodes) {
    size_t first = nodes->count;
    struct span rest = word->text;
    if (word->kind != WORD_OTHER ||
        (word->meanings != 0 && !isupper((unsigned char)rest.text[rest.length - 1])) ||
        rest.length > LONGEST_RUN_TOGETHER) {
        return false;
    }
    while (rest.length > 0) {
        struct span piece = rest;
        astar_node node = roster_complete(roster, piece);
        /* Only the whole word, or one letter of it, may be shortened. */
        while (node == ASTAR_NO_NODE && piece.length > unicode_next(piece.text).size) {
            do {
                piece.length--;
            } while ((piece.text[piece.length] & 0xC0) == 0x80);
            bool may_be_name =
                piece.length == unicode_next(piece.text).size || roster_knows(roster, piece);
            node = may_be_name ? roster_complete(roster, piece) : ASTAR_NO_NODE;
        }
        /* Letters of both cases make an ordinary word. */
        bool is_odd_case = rest.text > word->text.text && islower((unsigned char)*rest.text) &&
                           isupper((unsigned char)*word->text.text);
        /* So do small letters, unless they are the nodes' whole names. */
        bool is_small_initial = piece.length < word->text.length &&
                                islower((unsigned char)*piece.text) && !roster_knows(roster, piece);
        if (node == ASTAR_NO_NODE || is_odd_case || is_small_initial) {
            nodes->count = first;
            return false;
        }
        ARRAY_PUSH(nodes, node);
        rest = (struct span){rest.text + piece.length, rest.length - piece.length};
    }
    return true;
}

static bool can_spell_out(const struct roster *roster, const struct word *word) {
    struct nodes nodes = {0};
    bool can = !word->has_sign && spell_out(roster, word, &nodes);
    ARRAY_FREE(&nodes);
    return can;
}

/* ---- Sorting the lines ---- */

/* Among other words, "a" is the article even if the map has a node A. */
static bool is_node_in_prose(const struct roster *roster, const struct word *word) {
    char letter[] = {*word->text.text, '\0'};
    bool is_other_case = word->text.length == 1 && islower((unsigned char)letter[0]) &&
                         astar_graph_find(roster->map, letter) == ASTAR_NO_NODE;
    return word->kind == WORD_NODE &&
           !(is_other_case && word[1].kind == WORD_OTHER && word[1].follows_space);
}

static void find_steps(const struct roster *roster, struct line *line) {
    const struct words *words = &line->words;
    bool may_be_list = true;
    for (line->first = 0; line->first < words->count; line->first++) {
        const struct word *word = &words->items[line->first];
        /* The DEBUG of "DEBUG pop A" is no run of initials. */
        bool leads_on = (word[1].meanings & MEANS_ORDER) != 0 && word[1].follows_space;
        if (is_node_in_prose(roster, word) ||
            (may_be_list && !leads_on && can_spell_out(roster, word))) {
            break;
        }
        line->lead_meanings |= word->meanings;
        bool ends_label =
            word->has_sign && (line->lead_meanings & (MEANS_ORDER | MEANS_COUNTER)) != 0;
        if (ends_label && line->first + 1 < words->count && word[1].kind == WORD_OTHER &&
            (word[1].meanings == 0 && !word[1].has_sign) &&
            (line->first + 2 == words->count || !word[2].follows_space)) {
            line->first++; /* "Order: X, A" has an unknown first step */
            break;
        }
        may_be_list = ends_label || (may_be_list && word->kind == WORD_NUMBER);
    }
    for (line->end = line->first; line->end < words->count; line->end++) {
        const struct word *word = &words->items[line->end];
        /* In "S: A, B", what follows the colon is what the step added. */
        bool is_added = line->end == line->first + 1 && word->kind == WORD_NODE &&
                        strncmp(word[-1].text.text + word[-1].text.length, ": ", 2) == 0;
        if (is_added || (word->meanings & (MEANS_RESULT | MEANS_SET | MEANS_ASIDE)) != 0) {
            break;
        }
    }
}

static char *lead_of(const struct line *line) {
    struct buffer lead = {0};
    for (size_t i = 0; i < line->first; i++) {
        const struct word *word = &line->words.items[i];
        bool counts =
            word->kind == WORD_OTHER && (word->meanings & (MEANS_COUNTER | MEANS_NOTHING)) == 0;
        buffer_add_span(&lead, word->text.text, counts ? word->text.length : 0);
    }
    char *plain = plain_form(buffer_text(&lead));
    ARRAY_FREE(&lead);
    return plain;
}

/* "Current path: S A" is a step of a log if a line nearby begins the same way. Alone, it is a
 * result. */
static bool logs_paths(const struct page_of_lines *reader, const struct line *line) {
    size_t index = (size_t)(line - reader->items);
    size_t length = (size_t)(line->words.items[line->first].text.text - line->text);
    if ((line->lead_meanings & (MEANS_ORDER | MEANS_COUNT)) == 0) {
        return false;
    }
    for (size_t i = index - min_size(index, MOST_LINES_IN_A_STEP);
         i < min_size(reader->count, index + MOST_LINES_IN_A_STEP); i++) {
        if (i != index && strncmp(reader->items[i].text, line->text, length) == 0) {
            return true;
        }
    }
    return false;
}

static bool may_hold_steps(const struct page_of_lines *reader, const struct line *line) {
    unsigned meanings = line->lead_meanings;
    bool is_order = (meanings & (MEANS_ORDER | MEANS_COUNT)) == MEANS_ORDER;
    if (line->first == line->end || (meanings & (MEANS_OPEN | MEANS_ASIDE)) != 0) {
        return false;
    }
    if ((meanings & MEANS_PATH) != 0) {
        return (is_order && (meanings & MEANS_COUNTER) != 0) || logs_paths(reader, line);
    }
    return is_order || (meanings & MEANS_COST) == 0;
}

static size_t count_nodes(const struct line *line) {
    size_t nodes = 0;
    for (size_t i = line->first; i < line->end; i++) {
        nodes += line->words.items[i].kind == WORD_NODE;
    }
    return nodes;
}

static void sort_line(struct page_of_lines *reader, struct line *line) {
    line->kind = SIZE_MAX;
    if (!may_hold_steps(reader, line)) {
        return;
    }
    char *lead = lead_of(line);
    bool goes_on = lead[0] == '\0' && (line->lead_meanings & MEANS_SEQUEL) != 0 &&
                   !line->words.items[line->first - 1].has_sign && line > reader->items &&
                   line[-1].kind != SIZE_MAX && count_nodes(line - 1) == 1 &&
                   line->first + 1 == line->words.count;
    size_t kind = goes_on ? line[-1].kind : 0;
    while (!goes_on && kind < reader->kind_count && strcmp(reader->kinds[kind].lead, lead) != 0) {
        kind++;
    }
    if (kind == reader->kind_count && kind < MOST_KINDS) {
        bool is_list = lead[0] == '\0' || (line->lead_meanings & MEANS_ROUND) != 0;
        reader->kinds[reader->kind_count++] =
            (struct family){memory_copy_text(lead), .first_line = (size_t)(line - reader->items),
                            .is_list = is_list};
    }
    free(lead);
    if (kind < MOST_KINDS) {
        line->kind = kind;
        reader->kinds[kind].lines++;
        reader->kinds[kind].nodes += line->end - line->first;
    }
}

static bool is_comment(const struct roster *roster, const char *text) {
    bool is_marked = (text[0] == '#' && !isdigit((unsigned char)text[1])) ||
                     strncmp(text, "//", 2) == 0 || strncmp(text, "```", 3) == 0;
    return is_marked && !roster_knows(roster, (struct span){text, strcspn(text, " ,")});
}

static void cut_lines(struct page_of_lines *reader, const struct source *source) {
    struct lines lines = lines_open(source);
    for (const char *text = NULL; (text = lines_next_filled(&lines)) != NULL;) {
        struct line line = {memory_copy_text(is_comment(reader->roster, text) ? "" : text),
                            lines.place, .kind = SIZE_MAX};
        words_cut(reader->roster, line.text, &line.words);
        if (line.words.count == 0) {
            free(line.text);
            continue;
        }
        /* One more, so that a look at the next word is always safe. */
        ARRAY_PUSH(&line.words, (struct word){.kind = WORD_NUMBER, .text = {"", 0}});
        line.words.count--;
        find_steps(reader->roster, &line);
        if ((line.words.items[0].meanings & MEANS_ABOUT) != 0) {
            line.first = line.end = line.words.count = line.lead_meanings = 0;
        }
        ARRAY_PUSH(reader, line);
    }
    lines_close(&lines);
}

/* A log outranks a list as long, which may be the path that a program prints at its end. */
static size_t choose_kind(const struct page_of_lines *reader) {
    size_t best = SIZE_MAX;
    size_t most = 0;
    const size_t shortest_log = 4 * 2 + 6; /* its rank, with two lines */
    for (size_t i = 0; i < reader->kind_count; i++) {
        const struct family *kind = &reader->kinds[i];
        unsigned meanings = reader->items[kind->first_line].lead_meanings;
        size_t steps = kind->is_list || kind->lines == 1 ? kind->nodes : kind->lines;
        size_t rank = 4 * steps + (kind->lines > 1 || (meanings & MEANS_ORDER) != 0 ? 6 : 0);
        /* Paths may be printed for every neighbor too, so another log goes first. */
        rank = (meanings & (MEANS_PATH | MEANS_COUNTER)) == MEANS_PATH
                   ? min_size(rank, shortest_log - 1)
                   : rank;
        /* The closed set is the order too, but only where nothing else gives that. */
        rank = (meanings & MEANS_CLOSED) != 0 && reader->kind_count > 1 &&
                       (kind->lines > 1 ? kind->nodes > kind->lines : (meanings & MEANS_ORDER) == 0)
                   ? 1
                   : rank;
        if (rank > most) {
            best = i;
            most = rank;
        }
    }
    return best;
}

/* ---- Steps ---- */

static bool add_mention(struct page_of_lines *reader, struct span name, struct place place,
                        struct mentions *mentions) {
    struct mention mention;
    bool is_clear = roster_mention(reader->roster, name, place, &mention, reader->error);
    ARRAY_PUSH(mentions, mention);
    return is_clear;
}

/* Whether most steps have this word beside them, so that it is only a way of writing them. */
static bool is_repeated(const struct page_of_lines *reader, size_t kind, struct span text) {
    size_t uses = 0;
    size_t nodes = 0;
    for (size_t i = 0; i < reader->count && nodes < LONGEST_RUN_TOGETHER; i++) {
        const struct line *line = &reader->items[i];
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
static bool is_numbering(const struct line *line, size_t index, size_t steps) {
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
static bool is_depth(const struct line *line, size_t index) {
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
static bool precedes_its_node(const struct line *line, size_t index) {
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
static struct span unknown_name(const struct line *line, size_t *index) {
    struct span name = line->words.items[*index].text;
    for (const struct word *next = &line->words.items[*index + 1];
         *index + 1 < line->end && next->kind == WORD_OTHER && next->follows_space;
         next++, ++*index) {
        name.length = (size_t)(next->text.text - name.text) + next->text.length;
    }
    return name;
}

static bool read_other_word(struct page_of_lines *reader, const struct line *line, size_t *index) {
    struct mentions *steps = &reader->answer->steps;
    const struct word *word = &line->words.items[*index];
    struct nodes nodes = {0};
    bool is_followed = *index + 1 < line->end && word[1].kind == WORD_OTHER &&
                       word[1].follows_space && word[1].meanings == 0 &&
                       !can_spell_out(reader->roster, word + 1) &&
                       !is_repeated(reader, line->kind, word[1].text);
    bool is_spelled = !is_followed && spell_out(reader->roster, word, &nodes);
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
           add_mention(reader, unknown_name(line, index), line->place, steps);
}

static char joint_before(const struct line *line, const struct word *word) {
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
static bool has_aside(const struct line *line, size_t from) {
    for (size_t i = from; i < line->words.count; i++) {
        const struct word *word = &line->words.items[i];
        if (word->kind == WORD_NODE || (word->meanings & MEANS_PATH) != 0) {
            return word->kind == WORD_NODE;
        }
    }
    return false;
}

/* A line of a log has one step: its first node or, if it writes a path from the start, its last. */
static bool read_steps(struct page_of_lines *reader, const struct line *line, bool is_list) {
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
            if (!add_mention(reader, word->text, line->place, steps)) {
                return false;
            }
        } else if (word[-1].kind == WORD_NODE && before > 0 &&
                   roster_complete(reader->roster, line->words.items[line->first].text) ==
                       steps->items[0].node) {
            steps->items[count - 1].node = roster_complete(reader->roster, word->text);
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

/* ---- The path and the cost ---- */

static bool follows_left_arrow(const struct word *word) {
    const char *gap = word[-1].text.text + word[-1].text.length;
    gap += strspn(gap, " ");
    return strncmp(gap, "<-", 2) == 0 || strncmp(gap, "←", strlen("←")) == 0;
}

/* The longest run of nodes from word `from` on. A colon ends a run, as in "from S to G: S A G". */
static bool read_path(struct page_of_lines *reader, const struct line *line, size_t from,
                      struct mentions *path) {
    struct mentions run = {.is_given = true};
    bool is_read = true;
    for (size_t i = from; is_read && i <= line->words.count; i++) {
        const struct word *word = &line->words.items[i];
        struct nodes nodes = {0};
        bool is_spelled = word->kind == WORD_OTHER &&
                          (run.count > 0 || (i > 0 && word[-1].has_sign)) &&
                          spell_out(reader->roster, word, &nodes);
        for (size_t n = 0; n < nodes.count; n++) {
            ARRAY_PUSH(&run, (struct mention){.node = nodes.items[n]});
        }
        ARRAY_FREE(&nodes);
        if (is_node_in_prose(reader->roster, word)) {
            is_read = add_mention(reader, word->text, line->place, &run);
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
static size_t path_lines_after(const struct page_of_lines *reader, const struct line *line) {
    const struct line *next = line + 1;
    bool is_bare = line->first == line->words.count &&
                   (line->lead_meanings & (MEANS_RESULT | MEANS_NO | MEANS_COUNT)) == MEANS_PATH;
    while (is_bare && next < reader->items + reader->count && next->first < next->end &&
           next->lead_meanings == 0) {
        next++;
    }
    return (size_t)(next - line - 1);
}

/* In "S A G = 5" and "S A G (5)", a lone number after the path is its cost. */
static void read_trailing_cost(const struct line *line, struct written_value *cost) {
    const struct word *last = &line->words.items[line->words.count - 1];
    size_t numbers = 0;
    for (size_t i = line->first; i < line->words.count; i++) {
        numbers += line->words.items[i].kind == WORD_NUMBER;
    }
    bool is_cost = numbers == 1 && last->kind == WORD_NUMBER && last->label == QUANTITY_COUNT &&
                   last[-1].kind == WORD_NODE;
    *cost = is_cost ? last->number : *cost;
}

/* A program that prints a line a step often ends by printing its path, with no label. */
static struct line *find_bare_path(struct page_of_lines *reader) {
    /* "Result: (['S', 'G'], 8)" is what the search returned, if no other line is like it. */
    struct line *final = reader->count > 0 ? &reader->items[reader->count - 1] : NULL;
    if (final != NULL && final->kind != SIZE_MAX && reader->kinds[final->kind].lines == 1 &&
        final->lead_meanings == 0 && final->first > 0 && strstr(final->text, "([") != NULL) {
        return final;
    }
    struct line *last = NULL;
    size_t single_steps = 0;
    size_t lists = 0;
    for (size_t i = 0; i < reader->count; i++) {
        struct line *line = &reader->items[i];
        if (line->kind != SIZE_MAX) {
            const struct family *kind = &reader->kinds[line->kind];
            bool is_list = kind->is_list && count_nodes(line) > 1;
            single_steps += !is_list && kind->lines > 1 && last == NULL;
            lists += is_list;
            last = is_list && line->first == 0 ? line : NULL;
        }
    }
    return lists == 1 && single_steps > 1 ? last : NULL;
}

static bool read_path_lines(struct page_of_lines *reader, struct line *line,
                            struct mentions *path) {
    bool is_read = true;
    for (size_t i = path_lines_after(reader, line); i > 0 && is_read; i--) {
        struct line *next = ++line;
        for (size_t w = next->first; is_read && w < next->end; w++) {
            is_read = next->words.items[w].kind != WORD_NODE ||
                      add_mention(reader, next->words.items[w].text, next->place, path);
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

static bool find_results(struct page_of_lines *reader, struct line *line, size_t from,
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
        is_read = is_read && (!is_path || read_path(reader, line, i + 1, path));
        /* A number ends what the words before it said about it. */
        meanings = word->kind == WORD_NUMBER ? meanings & ~(unsigned)(MEANS_COST | MEANS_COUNT)
                                             : meanings | word->meanings;
        results->is_labeled |= word->has_sign && (meanings & MEANS_RESULT) != 0;
    }
    if (path->count > 0) {
        read_trailing_cost(line, &results->cost);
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

static bool read_results(struct page_of_lines *reader, struct line *line, size_t from,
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

/* ---- The whole ---- */

/* A lone unknown word, among the lines of a list or just above them, is a step that is misspelled.
 */
static bool is_stray_step(const struct page_of_lines *reader, const struct line *line,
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
static const struct word *running_total(const struct line *line) {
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
static void read_running_total(struct page_of_lines *reader, const struct line *line) {
    const struct word *total = running_total(line);
    struct mentions *steps = &reader->answer->steps;
    if (total != NULL && steps->count > 0 && steps->items[steps->count - 1].bare_count == 0 &&
        running_total(&reader->items[reader->kinds[line->kind].first_line]) != NULL) {
        mention_add_number(&steps->items[steps->count - 1], total);
    }
}

static bool read_trace(struct page_of_lines *reader, size_t kind) {
    const struct family *chosen = &reader->kinds[kind];
    bool is_list = chosen->is_list || chosen->lines == 1;
    for (size_t i = 0; i < reader->count; i++) {
        struct line *line = &reader->items[i];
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
        if (count_nodes(&reader->items[i]) > 0) {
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
        struct line *line = &reader->items[i];
        sort_line(reader, line);
        is_used[i] = line->words.count == 0;
        is_read = line->kind != SIZE_MAX || (line->lead_meanings & MEANS_RESULT) == 0 ||
                  read_results(reader, line, 0, &is_used[i]);
    }
    struct line *bare = answer->path.is_given ? NULL : find_bare_path(reader);
    if (is_read && bare != NULL) {
        reader->kinds[bare->kind].lines--;
        reader->kinds[bare->kind].nodes -= bare->end - bare->first;
        bare->kind = SIZE_MAX;
        is_used[bare - reader->items] = true;
        is_read = read_path(reader, bare, 0, &answer->path);
        read_trailing_cost(bare, &answer->cost);
    }
    size_t kind = reads_steps ? choose_kind(reader) : SIZE_MAX;
    is_read = is_read && (kind == SIZE_MAX || read_trace(reader, kind));
    /* A result may follow the last step on its line. After every step, it is only a running total.
     */
    size_t with_results = 0;
    struct line *last = NULL;
    for (size_t i = 0; i < reader->count; i++) {
        struct line *line = &reader->items[i];
        is_used[i] |= line->kind == kind && kind != SIZE_MAX;
        if (line->kind != SIZE_MAX && line->end < line->words.count &&
            (line->words.items[line->end].meanings & MEANS_RESULT) != 0) {
            with_results += line->kind == kind;
            last = line;
        }
    }
    if (is_read && last != NULL && (with_results <= 1 || last->kind != kind)) {
        is_read = read_results(reader, last, last->end, &is_used[last - reader->items]);
    }
    for (size_t i = 0; i < reader->count; i++) {
        answer->lines_passed_over += !is_used[i];
    }
    free(is_used);
    return is_read;
}

bool answer_read_lines(const struct source *source, const struct roster *roster, bool reads_steps,
                       struct answer *answer, struct diagnostic *error) {
    struct page_of_lines reader = {roster, answer, error, .count = 0};
    cut_lines(&reader, source);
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
                       {"example", node_name_in_list(roster->map, 0).text});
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
