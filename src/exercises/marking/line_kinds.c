#include "exercises/marking/line_kinds.h"

#include "base/memory.h"
#include "base/minmax.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_LINES_IN_A_STEP = 12
};

bool word_spell_out(const struct names *names, const struct word *word, struct nodes *nodes) {
    size_t first = nodes->count;
    struct span rest = word->text;
    if (word->kind != WORD_OTHER ||
        (word->meanings != 0 && !isupper((unsigned char)rest.text[rest.length - 1])) ||
        rest.length > LONGEST_RUN_TOGETHER) {
        return false;
    }
    while (rest.length > 0) {
        struct span piece = rest;
        astar_node node = names_complete(names, piece);
        /* Only the whole word, or one letter of it, may be shortened. */
        while (node == ASTAR_NO_NODE && piece.length > unicode_next(piece.text).size) {
            do {
                piece.length--;
            } while ((piece.text[piece.length] & 0xC0) == 0x80);
            bool may_be_name =
                piece.length == unicode_next(piece.text).size || names_knows(names, piece);
            node = may_be_name ? names_complete(names, piece) : ASTAR_NO_NODE;
        }
        /* Letters of both cases make an ordinary word. */
        bool is_odd_case = rest.text > word->text.text && islower((unsigned char)*rest.text) &&
                           isupper((unsigned char)*word->text.text);
        /* So do small letters, unless they are the nodes' whole names. */
        bool is_small_initial = piece.length < word->text.length &&
                                islower((unsigned char)*piece.text) && !names_knows(names, piece);
        if (node == ASTAR_NO_NODE || is_odd_case || is_small_initial) {
            nodes->count = first;
            return false;
        }
        ARRAY_PUSH(nodes, node);
        rest = (struct span){rest.text + piece.length, rest.length - piece.length};
    }
    return true;
}

bool word_can_spell_out(const struct names *names, const struct word *word) {
    struct nodes nodes = {0};
    bool can = !word->has_sign && word_spell_out(names, word, &nodes);
    ARRAY_FREE(&nodes);
    return can;
}

bool word_is_node_in_prose(const struct names *names, const struct word *word) {
    char letter[] = {*word->text.text, '\0'};
    bool is_other_case = word->text.length == 1 && islower((unsigned char)letter[0]) &&
                         astar_graph_find(names->map, letter) == ASTAR_NO_NODE;
    return word->kind == WORD_NODE &&
           !(is_other_case && word[1].kind == WORD_OTHER && word[1].follows_space);
}

static void find_steps(const struct names *names, struct answer_line *line) {
    const struct words *words = &line->words;
    bool may_be_list = true;
    for (line->first = 0; line->first < words->count; line->first++) {
        const struct word *word = &words->items[line->first];
        /* The DEBUG of "DEBUG pop A" is no run of initials. */
        bool leads_on = (word[1].meanings & MEANS_ORDER) != 0 && word[1].follows_space;
        if (word_is_node_in_prose(names, word) ||
            (may_be_list && !leads_on && word_can_spell_out(names, word))) {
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

static char *lead_of(const struct answer_line *line) {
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
static bool logs_paths(const struct page_of_lines *reader, const struct answer_line *line) {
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

static bool may_hold_steps(const struct page_of_lines *reader, const struct answer_line *line) {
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

size_t line_count_nodes(const struct answer_line *line) {
    size_t nodes = 0;
    for (size_t i = line->first; i < line->end; i++) {
        nodes += line->words.items[i].kind == WORD_NODE;
    }
    return nodes;
}

void page_sort_line(struct page_of_lines *reader, struct answer_line *line) {
    line->kind = SIZE_MAX;
    if (!may_hold_steps(reader, line)) {
        return;
    }
    char *lead = lead_of(line);
    bool goes_on = lead[0] == '\0' && (line->lead_meanings & MEANS_SEQUEL) != 0 &&
                   !line->words.items[line->first - 1].has_sign && line > reader->items &&
                   line[-1].kind != SIZE_MAX && line_count_nodes(line - 1) == 1 &&
                   line->first + 1 == line->words.count;
    size_t kind = goes_on ? line[-1].kind : 0;
    while (!goes_on && kind < reader->kind_count && strcmp(reader->kinds[kind].lead, lead) != 0) {
        kind++;
    }
    if (kind == reader->kind_count && kind < MOST_KINDS) {
        bool is_list = lead[0] == '\0' || (line->lead_meanings & MEANS_ROUND) != 0;
        reader->kinds[reader->kind_count++] = (struct answer_line_kind){
            memory_copy_text(lead), .first_line = (size_t)(line - reader->items),
            .is_list = is_list};
    }
    free(lead);
    if (kind < MOST_KINDS) {
        line->kind = kind;
        reader->kinds[kind].lines++;
        reader->kinds[kind].nodes += line->end - line->first;
    }
}

static bool is_comment(const struct names *names, const char *text) {
    bool is_marked = (text[0] == '#' && !isdigit((unsigned char)text[1])) ||
                     strncmp(text, "//", 2) == 0 || strncmp(text, "```", 3) == 0;
    return is_marked && !names_knows(names, (struct span){text, strcspn(text, " ,")});
}

void page_cut_lines(struct page_of_lines *reader, const struct source *source) {
    struct lines lines = lines_open(source);
    for (const char *text = NULL; (text = lines_next_filled(&lines)) != NULL;) {
        struct answer_line line = {memory_copy_text(is_comment(reader->names, text) ? "" : text),
                                   lines.place, .kind = SIZE_MAX};
        words_cut(reader->names, line.text, &line.words);
        if (line.words.count == 0) {
            free(line.text);
            continue;
        }
        /* One more, so that a look at the next word is always safe. */
        ARRAY_PUSH(&line.words, (struct word){.kind = WORD_NUMBER, .text = {"", 0}});
        line.words.count--;
        find_steps(reader->names, &line);
        if ((line.words.items[0].meanings & MEANS_ABOUT) != 0) {
            line.first = line.end = line.words.count = line.lead_meanings = 0;
        }
        ARRAY_PUSH(reader, line);
    }
    lines_close(&lines);
}

size_t page_choose_kind(const struct page_of_lines *reader) {
    size_t best = SIZE_MAX;
    size_t most = 0;
    const size_t shortest_log = 4 * 2 + 6; /* its rank, with two lines */
    for (size_t i = 0; i < reader->kind_count; i++) {
        const struct answer_line_kind *kind = &reader->kinds[i];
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

bool page_add_mention(struct page_of_lines *reader, struct span name, struct place place,
                      struct mentions *mentions) {
    struct mention mention;
    bool is_clear = names_mention(reader->names, name, place, &mention, reader->error);
    ARRAY_PUSH(mentions, mention);
    return is_clear;
}
