/*
 * Walks an answer's lines. Each is a line of the cover, the head or a row of a table, or sentences
 * after any heading. If it is none of those, it is kept as unread.
 *
 * A program's log may lead each step with words of its own. So if unread lines repeat one phrase,
 * and the first of them names the start, the answer is read again with that phrase as a label.
 */
#include "exercises/answers/read.h"

#include "base/memory.h"
#include "exercises/answers/reader.h"
#include "text/number.h"

#include <string.h>

enum {
    PHRASES_TRIED = 8,
    SHORTEST_ASIDE = 2, /* in words: one alone may be a name that was mistyped */
    SHORTEST_RIVAL = 3, /* nodes in a row that may be another order or path */
    MOST_TOKENS = 400000
};

/* The words of an unread line that the grammar lacks, as a hash. */
struct phrase {
    uint64_t hash;
    bool names_start;
};

struct page {
    struct answer_reader reader;
    bool asks_about_h;
    struct tokens tokens;
    size_t tokens_read;
    bool has_work;     /* a statement has been made, so the headings at the top are over */
    bool is_elsewhere; /* under no heading, or that of a search which was not set */
    bool is_aside;     /* under a heading that is not understood */
    bool has_part[TASKS_MOST_RUNS];
    astar_cost count;    /* the last number that a line began with */
    enum symbol awaited; /* a label that ended its line, and whose list may follow */
    uint64_t step_phrase;
    struct {
        ARRAY_OF(struct phrase);
    } phrases;
};

bool answer_fits_limit(const struct source *source, struct diagnostic *error) {
    return strlen(source->text) <= (size_t)ANSWER_LIMIT_MIB << 20 ||
           FAIL(error, ((struct place){source->name, 0}), MSG_ANSWER_LIMIT_SIZE,
                {"limit", number_count(ANSWER_LIMIT_MIB).text});
}

static bool has(const struct token *tokens, enum symbol symbol) {
    return tokens_find(tokens, symbol) != NULL;
}

static bool has_result(const struct token *tokens) {
    return has(tokens, SYMBOL_PATH) || has(tokens, SYMBOL_COST) || has(tokens, SYMBOL_ANSWER) ||
           has(tokens, SYMBOL_ORDER) || has(tokens, SYMBOL_NO_PATH);
}

static size_t longest_run_of_nodes(const struct token *at) {
    size_t longest = 0;
    for (size_t run = 0; at->symbol != SYMBOL_END; at++) {
        bool is_node = at->symbol == SYMBOL_NODE ||
                       (at->is_name && (at->is_exact || run > 0) && at->node != ASTAR_NO_NODE);
        bool is_joint = at->symbol == SYMBOL_COMMA || at->symbol == SYMBOL_THEN ||
                        at->symbol == SYMBOL_TO ||
                        (at->symbol >= SYMBOL_DASH && at->symbol <= SYMBOL_BACK_ARROW);
        run = is_node ? run + 1 : (is_joint ? run : 0);
        longest = run > longest ? run : longest;
    }
    return longest;
}

/* ---- What leads a line ---- */

/* "(b)" or "b)", where a question's letter could be taken for a node. */
static size_t letter_mark(const struct token *at) {
    size_t left = at->symbol == SYMBOL_LEFT;
    const struct token *letter = at + left;
    enum symbol next = letter->symbol == SYMBOL_END ? SYMBOL_END : letter[2].symbol;
    bool is_mark = letter->text.length == 1 && *letter->text.text >= 'a' &&
                   *letter->text.text <= 'h' && !letter->is_exact && next != SYMBOL_COMMA &&
                   next != SYMBOL_ARROW &&
                   (letter[1].symbol == SYMBOL_RIGHT ||
                    (letter[1].symbol == SYMBOL_STOP && next >= SYMBOL_FILLER));
    return is_mark ? left + 2 : 0;
}

/* "3.", "[3]" or a plain 3, if it counts on from the last. Any other number may be a value. */
static size_t number_mark(struct page *page, const struct token *at, bool needs_sign) {
    size_t left = at->symbol == SYMBOL_LEFT;
    const struct token *number = at + left;
    bool has_sign = number->symbol == SYMBOL_NUMBER && (number[1].symbol == SYMBOL_RIGHT ||
                                                        (number[1].symbol == SYMBOL_STOP && !left));
    astar_cost count = number->number.value;
    if (number->symbol != SYMBOL_NUMBER || (!has_sign && (needs_sign || left || number->is_name)) ||
        number[1 + has_sign].symbol == SYMBOL_END ||
        (count != page->count + ASTAR_UNIT && (needs_sign || (count > ASTAR_UNIT && !has_sign)))) {
        return 0;
    }
    page->count = count;
    return left + 1 + has_sign;
}

static void drop_marks(struct page *page) {
    struct tokens *tokens = &page->tokens;
    size_t bullet = tokens->items->symbol == SYMBOL_DASH && tokens->count > 1;
    size_t number = number_mark(page, tokens->items + bullet, false);
    size_t lead = bullet + number;
    if (tokens->items[lead].symbol == SYMBOL_COUNTER &&
        tokens->items[lead + 1].symbol == SYMBOL_NUMBER &&
        letter_mark(&tokens->items[lead + 2]) > 0) {
        lead += 2;
    }
    tokens_remove(tokens, 0, lead + letter_mark(&tokens->items[lead]));
    /* "1. S 2. A" */
    for (struct token *at = tokens->items; number > 1 && at->symbol != SYMBOL_END; at++) {
        if (at > tokens->items && at[-1].is_name && at->symbol == SYMBOL_NUMBER && at[2].is_name &&
            number_mark(page, at, true) > 0) {
            at[0] = at[1] = (struct token){SYMBOL_COMMA, .text = at->text};
        }
    }
}

static void go_to_part(struct page *page, size_t part) {
    page->is_elsewhere = part >= page->reader.lexicon->tasks->count;
    page->is_aside = false;
    if (!page->is_elsewhere && part != page->reader.part) {
        page->reader.part = part;
        page->reader.bound = (struct written_value){0};
    }
}

/* Of two searches with one algorithm, the first that is still empty is meant. */
static size_t part_named(const struct page *page, const struct token *name) {
    const struct task_list *tasks = page->reader.lexicon->tasks;
    size_t part = name->symbol == SYMBOL_RUN ? name->value : tasks->count;
    for (size_t i = tasks->count; name->symbol == SYMBOL_ALGORITHM && i-- > 0;) {
        bool fits = tasks->items[i].setup.options.algorithm == name->value;
        part = fits && (part == tasks->count || !page->has_part[i]) ? i : part;
    }
    return part;
}

/* Drops "Part 2" and a search's name, which say what the lines from here on are about. */
static void read_heading(struct page *page, bool is_title) {
    struct tokens *tokens = &page->tokens;
    const struct task_list *tasks = page->reader.lexicon->tasks;
    const struct token *at = tokens->items;
    const struct token *number =
        at->symbol == SYMBOL_COUNTER || at->symbol == SYMBOL_PART ? at + 1 : at;
    bool is_numbered = number > at && number->symbol == SYMBOL_NUMBER &&
                       (at->symbol == SYMBOL_PART || number[1].symbol == SYMBOL_PART);
    if (is_numbered) {
        go_to_part(page, tasks->count > 1 ? (size_t)(number->number.value / ASTAR_UNIT) - 1 : 0);
        tokens_remove(tokens, 0, at->symbol == SYMBOL_PART ? 2 : 3);
    }
    bool leads = true;
    for (size_t i = 0; i < tokens->count && !at[i].is_name; i++) {
        if ((at[i].symbol == SYMBOL_ALGORITHM || at[i].symbol == SYMBOL_RUN) &&
            (leads || is_title)) {
            size_t part = part_named(page, &at[i]);
            bool agrees =
                part < tasks->count && tasks->items[part].setup.options.algorithm ==
                                           tasks->items[page->reader.part].setup.options.algorithm;
            if (!is_numbered || !agrees) {
                go_to_part(page, is_numbered ? tasks->count : part);
            }
            tokens_remove(tokens, i, 1);
            break;
        }
        leads &= at[i].symbol != SYMBOL_WORD && at[i].symbol != SYMBOL_BECAUSE &&
                 at[i].symbol != SYMBOL_TAKE;
    }
}

/* ---- Sentences ---- */

/* A sentence that fits no rule is only a remark if it cannot be an answer, or take one back. */
static bool is_harmless(const struct page *page, const struct token *sentence) {
    const struct astar_map *map = page->reader.lexicon->map;
    size_t words = 0;
    bool has_turn = false;
    const struct token *at = sentence;
    for (; at->symbol != SYMBOL_END && at->symbol != SYMBOL_STOP; at++) {
        bool is_result =
            at->symbol == SYMBOL_COST || (at->symbol >= SYMBOL_ANSWER && at->symbol <= SYMBOL_PATH);
        bool is_said =
            at[1].symbol == SYMBOL_SIGN || (at->symbol == SYMBOL_COST && at[1].symbol == SYMBOL_IS);
        if ((is_result && is_said && at[2].symbol != SYMBOL_END &&
             (page->has_work || at == sentence)) ||
            (at->symbol == SYMBOL_COST && at[1].symbol == SYMBOL_NUMERAL) ||
            (at->symbol == SYMBOL_TAKE && page->has_work &&
             (at[1].symbol == SYMBOL_WORD || at[1].symbol == SYMBOL_ALGORITHM)) ||
            (at->symbol == SYMBOL_NONE && at[1].symbol == SYMBOL_PATH)) {
            return false;
        }
        words += at->symbol == SYMBOL_WORD;
        has_turn |= at->symbol >= SYMBOL_NOT ||
                    (at->symbol == SYMBOL_NONE && at == sentence && at[1].symbol != SYMBOL_WORD);
    }
    if (words == 1 && at - sentence <= 2 && page->has_work && map_kind(map)->lists_names) {
        struct span word = tokens_find(sentence, SYMBOL_WORD)->text;
        char *name = memory_copy_span(word.text, word.length);
        has_turn |= word.length > 3 && node_nearest_name(map, name) != NULL;
        free(name);
    }
    return grammar_is_remark(sentence) && !(has_turn && page->has_work);
}

/* Cuts off words that end a sentence about a step, after "because", a comma or a bracket. */
static bool read_without_aside(struct page *page, struct token *sentence, enum symbol label) {
    struct answer_reader *reader = &page->reader;
    struct token *aside = NULL;
    struct token *at = sentence;
    size_t words = 0;
    for (; at->symbol != SYMBOL_END && at->symbol != SYMBOL_STOP; at++) {
        bool opens =
            at->symbol == SYMBOL_COMMA || at->symbol == SYMBOL_LEFT || at->symbol == SYMBOL_BECAUSE;
        bool has_reason = aside != NULL && aside->symbol == SYMBOL_BECAUSE;
        aside = opens && words == 0 && !has_reason ? at : aside;
        words += at->symbol == SYMBOL_WORD;
        if (at->symbol >= SYMBOL_NOT || (at->symbol == SYMBOL_WORD && at->is_name)) {
            return false;
        }
    }
    if (aside == NULL || !is_harmless(page, aside) ||
        (aside->symbol == SYMBOL_COMMA && at - aside <= SHORTEST_ASIDE)) {
        return false;
    }
    size_t first = reader->statements->count;
    enum symbol symbol = aside->symbol;
    reader->is_guess |= symbol != SYMBOL_BECAUSE;
    aside->symbol = SYMBOL_STOP;
    bool fits = grammar_read(reader, sentence, label);
    aside->symbol = symbol;
    for (size_t i = first; symbol != SYMBOL_BECAUSE && i < reader->statements->count; i++) {
        const struct statement *statement = &reader->statements->items[i];
        fits &= statement->kind == STATES_REACHED ||
                (statement->nodes.count == 1 && statement->kind != STATES_PATH);
    }
    return fits;
}

static bool read_sentences(struct page *page, enum symbol label) {
    struct answer_reader *reader = &page->reader;
    for (struct token *at = page->tokens.items; at->symbol != SYMBOL_END; label = SYMBOL_END) {
        struct answer_reader before = *reader;
        size_t first = reader->statements->count;
        if (!grammar_read(reader, at, label)) {
            statements_truncate(reader->statements, first);
            *reader = before;
            if (is_harmless(page, at)) {
                reader_add(reader, STATES_REMARK);
            } else if (!read_without_aside(page, at, label)) {
                return false;
            }
        }
        while (at->symbol != SYMBOL_END && at++->symbol != SYMBOL_STOP) {
        }
    }
    return true;
}

/* ---- A log's own phrase ---- */

/* 0 if the line cannot be a step. */
static struct phrase phrase_of(const struct page *page) {
    const uint64_t prime = 1099511628211U;
    struct phrase phrase = {1, false};
    bool has_node = false;
    for (const struct token *at = page->tokens.items; at->symbol != SYMBOL_END; at++) {
        bool is_node = at->symbol == SYMBOL_NODE || (at->symbol == SYMBOL_QUANTITY && at->is_exact);
        if (at->symbol >= SYMBOL_NOT || (!has_node && at->symbol >= SYMBOL_REACH) ||
            (!has_node && !is_node && at->symbol == SYMBOL_QUANTITY && !at->is_name)) {
            return (struct phrase){0, false};
        }
        for (size_t i = 0; at->symbol == SYMBOL_WORD && i < at->text.length; i++) {
            phrase.hash = (phrase.hash ^ (unsigned char)at->text.text[i]) * prime;
        }
        phrase.names_start |= is_node && !has_node &&
                              (lexicon_is_start(page->reader.lexicon, at->node) ||
                               lexicon_is_start(page->reader.lexicon, at->transposed));
        has_node |= at->is_name && at->symbol != SYMBOL_WORD;
    }
    phrase.hash *= has_node;
    return phrase;
}

static bool has_step_phrase(const struct page *page) {
    return page->step_phrase != 0 && phrase_of(page).hash == page->step_phrase;
}

static uint64_t repeated_phrase(const struct page *page) {
    const struct phrase *all = page->phrases.items;
    for (size_t i = 0, tried = 0; i < page->phrases.count && tried < PHRASES_TRIED; i++) {
        tried += all[i].names_start;
        for (size_t j = i + 1; all[i].names_start && j < page->phrases.count; j++) {
            if (all[j].hash == all[i].hash && !all[j].names_start) {
                return all[i].hash;
            }
        }
    }
    return 0;
}

/* Drops the phrase, and a time or a count before it. After the node, a word may name a number. */
static bool read_logged_step(struct page *page) {
    struct tokens *tokens = &page->tokens;
    size_t kept = 0;
    bool has_word = false;
    for (size_t i = 0; i < tokens->count; i++) {
        const struct token *at = &tokens->items[i];
        bool is_word = at->symbol == SYMBOL_WORD ||
                       (at->symbol >= SYMBOL_NOTE && at->symbol <= SYMBOL_TAKE && !at->is_name);
        if (kept == 0 && (!at->is_name || at->symbol == SYMBOL_WORD)) {
            if (at->symbol == SYMBOL_NUMBER && has_word &&
                at->number.value > page->count + ASTAR_UNIT) {
                return false;
            }
            page->count = at->symbol == SYMBOL_NUMBER && has_word ? at->number.value : page->count;
            has_word |= is_word;
        } else if (at->symbol == SYMBOL_WORD) {
            page->reader.is_guess |= has(at, SYMBOL_NUMBER) || has(at, SYMBOL_NODE);
        } else {
            tokens->items[kept++] = *at;
        }
    }
    tokens_remove(tokens, kept, tokens->count - kept);
    return read_sentences(page, SYMBOL_TAKE);
}

/* ---- Lines ---- */

/* A list that runs down the page under its label is one statement. */
static void join_awaited(struct page *page, size_t first) {
    struct statements *statements = page->reader.statements;
    struct statement *last = &statements->items[first - 1];
    struct statement *next = last + 1;
    if (next->kind != last->kind || next->kind == STATES_COST ||
        (last->nodes.count > 0 && next->nodes.count > 1 && next->kind != STATES_PATH)) {
        next->is_guess |= next->kind == last->kind && last->is_guess;
        return;
    }
    for (size_t i = 0; i < next->nodes.count; i++) {
        ARRAY_PUSH(&last->nodes, next->nodes.items[i]);
    }
    last->nodes.is_given |= next->nodes.is_given;
    last->is_guess |= next->is_guess || next->kind != STATES_PATH;
    ARRAY_FREE(&next->nodes);
    memmove(next, next + 1, (--statements->count - first) * sizeof *next);
}

static bool read_prose(struct page *page, const char *line) {
    static const enum symbol awaiting[STATES_UNREAD] = {[STATES_OPEN] = SYMBOL_OPEN,
                                                        [STATES_CLOSED] = SYMBOL_CLOSED,
                                                        [STATES_REACHED] = SYMBOL_REACH,
                                                        [STATES_PATH] = SYMBOL_PATH,
                                                        [STATES_COST] = SYMBOL_COST};
    struct answer_reader *reader = &page->reader;
    struct statements *statements = reader->statements;
    struct tokens *tokens = &page->tokens;
    size_t first = statements->count;
    enum symbol ending = tokens->count > 0 ? tokens->items[tokens->count - 1].symbol : SYMBOL_END;
    enum symbol awaited = page->awaited;
    page->awaited = SYMBOL_END;
    drop_marks(page);
    read_heading(page, !page->has_work || ending == SYMBOL_SIGN || *line == '#');
    const struct token *at = tokens->items;
    if (page->asks_about_h && has(at, SYMBOL_QUESTION)) {
        return grammar_read_replies(reader, at);
    }
    if (has_step_phrase(page) && has(at, SYMBOL_WORD)) {
        return read_logged_step(page);
    }
    if (!read_sentences(page, at->symbol < SYMBOL_NOTE || at->is_name || at->symbol == SYMBOL_NONE
                                  ? awaited
                                  : SYMBOL_END)) {
        statements_truncate(statements, first);
        return has_step_phrase(page) && read_logged_step(page);
    }
    if (statements->count == first) {
        return true;
    }
    struct statement *last = &statements->items[statements->count - 1];
    page->is_aside |= last->kind == STATES_REMARK && page->has_work && ending == SYMBOL_SIGN;
    if (!last->nodes.is_given && !last->number.is_given && ending != SYMBOL_STOP) {
        page->awaited = awaiting[last->kind];
        /* With no colon, it may be a title. */
        last->is_guess |= ending != SYMBOL_SIGN && !page->has_work;
    } else if (awaited != SYMBOL_END && first > 0 &&
               awaiting[statements->items[first].kind] == awaited && !has(at, awaited)) {
        join_awaited(page, first);
        page->awaited = awaited != SYMBOL_COST ? awaited : SYMBOL_END;
    }
    return true;
}

static bool names_only_ends(const struct page *page) {
    const struct lexicon *lexicon = page->reader.lexicon;
    bool is_so = !has(page->tokens.items, SYMBOL_NUMBER);
    for (const struct token *at = page->tokens.items; at->symbol != SYMBOL_END; at++) {
        is_so &= (!at->is_exact && at->symbol != SYMBOL_NODE) ||
                 lexicon_is_start(lexicon, at->node) || lexicon_is_goal(lexicon, at->node);
    }
    return is_so;
}

/* One that begins with "name", "date" or the like. */
static bool is_cover_line(const struct page *page) {
    const struct token *at = page->tokens.items;
    return at->symbol == SYMBOL_ABOUT &&
           (!page->has_work ||
            (!has(at, SYMBOL_DOUBT) && !(has_result(at) && longest_run_of_nodes(at) > 0)));
}

/* A title above the work, or a comment that gives no result. */
static bool is_no_work(const struct page *page, const char *line) {
    const struct token *at = page->tokens.items;
    size_t nodes = longest_run_of_nodes(at);
    bool is_title = nodes == 0 || (nodes == 1 && (has(at, SYMBOL_ABOUT) || names_only_ends(page)));
    bool is_comment = *line == '#' || strncmp(line, "//", 2) == 0;
    if (has(at, SYMBOL_DOUBT) || (page->asks_about_h && has(at, SYMBOL_QUESTION)) ||
        (has_result(at) &&
         (page->has_work || has(at, SYMBOL_NUMBER) || at->symbol >= SYMBOL_ANSWER))) {
        return false;
    }
    return is_comment ? nodes < 2 : !page->has_work && is_title;
}

static void keep_unread(struct page *page, bool is_miscalculated) {
    const struct token *at = page->tokens.items;
    bool is_heading = page->tokens.count > 0 && at[page->tokens.count - 1].symbol == SYMBOL_SIGN;
    bool may_overrule = page->is_elsewhere || is_heading || has_result(at) ||
                        has(at, SYMBOL_QUESTION) || has(at, SYMBOL_DOUBT) || has(at, SYMBOL_OR) ||
                        has(at, SYMBOL_NOT) || longest_run_of_nodes(at) >= SHORTEST_RIVAL;
    reader_add(&page->reader, STATES_UNREAD)->may_overrule = may_overrule && !is_miscalculated;
    page->reader.statements->items[page->reader.statements->count - 1].is_guess = is_miscalculated;
}

/* Past the label of "Path: ..." or "Cost: ...", under a sheet's table; or NULL. */
static const char *box_of(const struct page *page) {
    const struct token *at = page->tokens.items;
    bool is_box = page->reader.is_in_box &&
                  (at->symbol == SYMBOL_PATH || at->symbol == SYMBOL_COST) &&
                  at[1].symbol == SYMBOL_SIGN;
    return is_box ? at[1].text.text + at[1].text.length : NULL;
}

/* A head with no rows may have been something else, such as "pop f, push g". */
static void end_table(struct answer_reader *reader, const struct answer_table *table) {
    if (table->count > 0 && table->rows == 0 && !reader->is_in_box) {
        reader_add(reader, STATES_UNREAD)->line = table->line;
    }
}

/* A saved sheet begins with a line such as "Worksheet: 3f9a-1c22", even if it has no table. */
static bool has_sheet_code(const char *line) {
    static const char hex[] = "0123456789abcdef";
    const size_t half = 4;
    line += strcspn(line, ":");
    line += strspn(line, ": ");
    return strspn(line, hex) == half && line[half] == '-' && strspn(line + half + 1, hex) == half;
}

static bool read_work(struct page *page, const char *line) {
    struct answer_reader *reader = &page->reader;
    struct statements *statements = reader->statements;
    size_t first = statements->count;
    if (box_of(page) != NULL) {
        table_read_box(reader, box_of(page), page->tokens.items->symbol);
        return true;
    }
    if (table_read_row(reader, line)) {
        return true;
    }
    statements_truncate(statements, first);
    reader->is_guess = page->is_aside;
    struct answer_table old = reader->table;
    if (!has(page->tokens.items, SYMBOL_NUMBER) && !has_step_phrase(page) &&
        table_read_head(reader, line)) {
        end_table(reader, &old);
        reader->table.is_guess |= page->has_part[reader->part];
        page->is_aside = false;
        return true;
    }
    bool fits = read_prose(page, line);
    /* A row that does not fit its table is no plain list. */
    for (size_t i = first; reader->table.count > 0 && i < statements->count; i++) {
        statements->items[i].is_guess |= statements->items[i].kind == STATES_LIST;
    }
    return fits;
}

static void read_line(struct page *page, const char *line) {
    struct answer_reader *reader = &page->reader;
    struct statements *statements = reader->statements;
    size_t first = statements->count;
    tokens_cut(reader->lexicon, line, &page->tokens);
    page->tokens_read += page->tokens.count;
    bool is_cover = is_cover_line(page);
    reader->is_in_box |= is_cover && reader->line == 1 && has_sheet_code(line);
    tokens_simplify(reader->lexicon, &page->tokens);
    if (is_cover || line[strspn(line, " \t,;|:+-=_*`\"")] == '\0' || strncmp(line, "```", 3) == 0) {
        bool has_items = first > 0 && statements->items[first - 1].nodes.count > 0;
        page->awaited = has_items ? SYMBOL_END : page->awaited;
        return;
    }
    reader->is_guess = page->is_aside;
    reader->has_miscalculation = false;
    bool fits = page->tokens_read <= MOST_TOKENS && read_work(page, line);
    bool has_work = false;
    bool has_trace = false;
    for (size_t i = first; fits && i < statements->count; i++) {
        const struct statement *made = &statements->items[i];
        has_work |= statement_says_something(made);
        has_trace |= statement_says_something(made) && made->kind != STATES_ADMISSIBLE &&
                     made->kind != STATES_CONSISTENT;
    }
    if (!fits || (has_trace && page->is_elsewhere)) {
        statements_truncate(statements, first < statements->count ? first : statements->count);
        ARRAY_PUSH(&page->phrases, phrase_of(page));
        if (is_no_work(page, line)) {
            reader_add(reader, STATES_REMARK);
            return;
        }
        keep_unread(page, false);
    } else if (reader->has_miscalculation && !reader->is_in_box) {
        keep_unread(page, true);
    }
    page->has_work |= has_work;
    page->has_part[reader->part] |= has_trace;
}

struct statements answer_read(const struct lexicon *lexicon, const struct source *source,
                              bool asks_about_h) {
    struct statements statements = {0};
    for (uint64_t phrase = 0, pass = 0; pass == 0 || (pass == 1 && phrase != 0); pass++) {
        struct page page = {{.lexicon = lexicon, .statements = &statements},
                            asks_about_h,
                            .is_elsewhere = lexicon->tasks->count > 1,
                            .step_phrase = phrase};
        struct lines lines = lines_open(source);
        statements_truncate(&statements, 0);
        for (const char *line = NULL;
             page.tokens_read <= MOST_TOKENS && (line = lines_next(&lines)) != NULL;) {
            char *narrow = narrow_form(line);
            page.reader.line = lines.place.line;
            read_line(&page, narrow);
            free(narrow);
        }
        if (page.tokens_read > MOST_TOKENS) {
            reader_add(&page.reader, STATES_UNREAD)->may_overrule = true;
        }
        end_table(&page.reader, &page.reader.table);
        phrase = repeated_phrase(&page);
        lines_close(&lines);
        ARRAY_FREE(&page.tokens);
        ARRAY_FREE(&page.phrases);
    }
    return statements;
}
