/*
 * Walks an answer's lines. Each is a line of the cover, the head or a row of a table, or sentences
 * after any heading. If it is none of those, it is kept as unread.
 *
 * A program's log may lead each step with words of its own. So if unread lines repeat one phrase,
 * and the first of them names the start, the answer is read again with that phrase as a label.
 */
#include "exercises/answers/read.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "exercises/answers/cover.h"
#include "exercises/answers/reader.h"
#include "search/cost.h"
#include "text/number.h"

#include <string.h>

enum {
    PHRASES_TRIED = 8,
    CURT_WORDS = 3,

    LONGEST_REMARK = 200, /* in tokens, that is looked for at the end of a line */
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
    bool names_search; /* this line does */
    char *above;       /* the last line with anything to read in it */
    size_t line_above;
    bool is_aside;       /* under a heading that is not understood */
    astar_cost count;    /* the last number that a line began with */
    enum symbol awaited; /* SYMBOL_COST if that label ended the line before */
    uint64_t step_phrase;
    struct {
        ARRAY_OF(struct phrase);
    } phrases;
};

struct statement *reader_add(struct answer_reader *reader, enum statement_kind kind) {
    struct statements *statements = reader->statements;
    ARRAY_PUSH(statements,
               (struct statement){kind, reader->line, reader->part, .is_guess = reader->is_guess,
                                  .is_in_box = reader->is_in_box});
    return &statements->items[statements->count - 1];
}

bool reader_has_no_goal(const struct answer_reader *reader) {
    return reader->lexicon->tasks->items[reader->part].setup.goal_count == 0;
}

struct mention reader_mention(const struct answer_reader *reader, const struct token *name) {
    bool is_known = name->node != ASTAR_NO_NODE && name->transposed != ASTAR_NO_NODE;
    return (struct mention){name->node, name->transposed,
                            is_known ? NULL : memory_copy_span(name->text.text, name->text.length),
                            reader->line, .is_joined = name->is_joined};
}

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

static size_t count_numbers(const struct token *at) {
    size_t count = 0;
    for (; at->symbol != SYMBOL_END; at++) {
        count += at->symbol == SYMBOL_NUMBER;
    }
    return count;
}

static size_t count_nodes(const struct token *at) {
    size_t count = 0;
    for (; at->symbol != SYMBOL_END; at++) {
        count += at->symbol == SYMBOL_NODE || at->is_exact;
    }
    return count;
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
static size_t number_mark(struct page *page, const struct token *at) {
    size_t left = at->symbol == SYMBOL_LEFT;
    const struct token *number = at + left;
    bool has_sign = number[1].symbol == SYMBOL_RIGHT || (number[1].symbol == SYMBOL_STOP && !left);
    astar_cost count = number->number.value;
    bool counts_on = count <= ASTAR_UNIT || count == cost_add(page->count, ASTAR_UNIT);
    if (number->symbol != SYMBOL_NUMBER || number[1 + has_sign].symbol == SYMBOL_END ||
        (!has_sign && (left || number->is_name || !counts_on))) {
        return 0;
    }
    page->count = count;
    return left + 1 + has_sign;
}

static void drop_marks(struct page *page) {
    struct token *at = page->tokens.items;
    /* Above the work, Q1 is a question, though a node may be called Q. */
    if (!page->has_work && *at->text.text == 'Q' && at[1].text.text == at->text.text + 1 &&
        at[1].symbol == SYMBOL_NUMBER && !lexicon_is_start(page->reader.lexicon, at->node)) {
        *at = (struct token){SYMBOL_COUNTER, .text = at->text};
    }
    size_t lead =
        at->symbol == SYMBOL_DASH || (at->symbol == SYMBOL_NUMERAL && at[1].symbol == SYMBOL_COMMA);
    size_t number = number_mark(page, at + lead);
    lead += number;
    bool is_question = at[lead].symbol == SYMBOL_COUNTER && at[lead + 1].symbol == SYMBOL_NUMBER;
    lead += is_question && letter_mark(&at[lead + 2]) > 0 ? 2 : 0;
    tokens_remove(&page->tokens, 0, lead + letter_mark(&at[lead]));
    /* "1. S 2. A" */
    for (struct token *next = page->tokens.items; number > 1 && next->symbol != SYMBOL_END;
         next++) {
        if (next->is_name && next[3].is_name &&
            next[1].number.value == cost_add(page->count, ASTAR_UNIT) &&
            number_mark(page, next + 1) == 2) {
            next[1] = next[2] = (struct token){SYMBOL_COMMA, .text = next[1].text};
        }
    }
}

/* Drops "Part 2" and a search's name, which say what the lines from here on are about. */
static void read_heading(struct page *page, bool is_title) {
    struct tokens *tokens = &page->tokens;
    const struct task_list *tasks = page->reader.lexicon->tasks;
    const struct token *at = tokens->items;
    size_t part = SIZE_MAX;
    if ((at->symbol == SYMBOL_PART ||
         (at->symbol == SYMBOL_COUNTER && at[2].symbol == SYMBOL_PART)) &&
        at[1].symbol == SYMBOL_NUMBER) {
        part = tasks->count > 1
                   ? min_size((size_t)(at[1].number.value / ASTAR_UNIT) - 1, tasks->count)
                   : 0;
        tokens_remove(tokens, 0, at->symbol == SYMBOL_PART ? 2 : 3);
    }
    while (at->symbol != SYMBOL_END && at->symbol != SYMBOL_ALGORITHM && at->symbol != SYMBOL_RUN &&
           !at->is_name && (is_title || (at->symbol != SYMBOL_WORD && at->symbol < SYMBOL_START))) {
        at++;
    }
    if (at->symbol == SYMBOL_ALGORITHM || at->symbol == SYMBOL_RUN) {
        uint32_t algorithm =
            at->symbol == SYMBOL_RUN ? tasks->items[at->value].setup.options.algorithm : at->value;
        /* It must fit the number, if there is one. Without one, it is the first search that it
         * fits. */
        size_t named = part != SIZE_MAX ? part : (at->symbol == SYMBOL_RUN ? at->value : 0);
        while (named < tasks->count && tasks->items[named].setup.options.algorithm != algorithm) {
            named++;
        }
        part = part == SIZE_MAX || part == named ? named : tasks->count;
        tokens_remove(tokens, (size_t)(at - tokens->items), 1);
    }
    if (part != SIZE_MAX) {
        page->is_elsewhere = part == tasks->count;
        page->is_aside = false;
        page->reader.table.count *= !page->reader.table.is_by_node;
        page->reader.part = page->is_elsewhere ? page->reader.part : part;
    }
}

/* ---- Sentences ---- */

/*
 * A sentence that fits no rule is a remark if it names no node and no number. But once the work has
 * begun, a denial or a hedge that is curt, or is about the answer, may take it back; a word alone
 * may be a mistyped name; and words after a label may be an answer.
 */
static bool is_harmless(const struct page *page, const struct token *sentence) {
    const struct token *at = sentence;
    bool is_odd = at->symbol == SYMBOL_WORD && at[1].symbol == SYMBOL_END && at->text.length > 3;
    bool has_turn = false;
    bool has_answer = false;
    size_t words = 0;
    for (; at->symbol != SYMBOL_END && at->symbol != SYMBOL_STOP; at++) {
        enum symbol next = at[1].symbol;
        words += at->symbol == SYMBOL_WORD || at->symbol >= SYMBOL_NOTE || at->symbol == SYMBOL_IS;
        has_turn |= at->symbol >= SYMBOL_NOT ||
                    (at->symbol == SYMBOL_NONE && next != SYMBOL_WORD && next != SYMBOL_NOTE);
        has_answer |= at->symbol == SYMBOL_ANSWER || at->symbol == SYMBOL_ORDER;
        is_odd |=
            (at->symbol == SYMBOL_TAKE && (next == SYMBOL_WORD || next == SYMBOL_ALGORITHM)) ||
            (at->symbol == SYMBOL_COST && (next == SYMBOL_IS || next == SYMBOL_NUMERAL)) ||
            (at->symbol >= SYMBOL_ANSWER && at->symbol <= SYMBOL_COST && next == SYMBOL_SIGN);
    }
    is_odd |= has_turn && (has_answer || words <= CURT_WORDS);
    return grammar_is_remark(sentence) && !(is_odd && page->has_work);
}

/* A remark ends its sentence if it is a reason, or is in brackets at the end of the line. */
static bool read_sentences(struct page *page, enum symbol label) {
    struct answer_reader *reader = &page->reader;
    size_t count = page->tokens.count;
    for (struct token *at = page->tokens.items + count - min_size(count, LONGEST_REMARK);
         at->symbol != SYMBOL_END; at++) {
        const struct token *right =
            at->symbol == SYMBOL_LEFT ? tokens_find(at, SYMBOL_RIGHT) : NULL;
        bool is_aside = right != NULL && right[1].symbol == SYMBOL_END && has(at, SYMBOL_WORD) &&
                        at > page->tokens.items && at[-1].symbol != SYMBOL_SIGN &&
                        grammar_is_remark(at);
        reader->is_guess |= is_aside;
        at->symbol = is_aside || (at->symbol == SYMBOL_BECAUSE && grammar_is_remark(at))
                         ? SYMBOL_STOP
                         : at->symbol;
    }
    for (const struct token *at = page->tokens.items; at->symbol != SYMBOL_END;
         label = SYMBOL_END) {
        size_t first = reader->statements->count;
        if (!grammar_read(reader, at, label)) {
            if (!is_harmless(page, at)) {
                return false;
            }
            statements_truncate(reader->statements, first);
            reader_add(reader, STATES_REMARK);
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
                at->number.value > cost_add(page->count, ASTAR_UNIT)) {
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

static bool read_prose(struct page *page, const char *line) {
    struct answer_reader *reader = &page->reader;
    struct statements *statements = reader->statements;
    struct tokens *tokens = &page->tokens;
    enum symbol ending = tokens->count > 0 ? tokens->items[tokens->count - 1].symbol : SYMBOL_END;
    enum symbol awaited = page->awaited;
    page->awaited = SYMBOL_END;
    if (values_read(reader, tokens->items + (tokens->items->symbol == SYMBOL_DASH))) {
        return true;
    }
    drop_marks(page);
    read_heading(page, !page->has_work || ending == SYMBOL_SIGN || *line == '#');
    const struct token *at = tokens->items;
    if (page->asks_about_h && has(at, SYMBOL_QUESTION)) {
        return grammar_read_replies(reader, at);
    }
    asides_read(reader, tokens);
    size_t first = statements->count;
    if (has_step_phrase(page) && has(at, SYMBOL_WORD)) {
        return read_logged_step(page);
    }

    if (!read_sentences(page, at->symbol == SYMBOL_NUMBER ? awaited : SYMBOL_END)) {
        statements_truncate(statements, first);
        return has_step_phrase(page) && read_logged_step(page);
    }
    /* Lines under a heading, or under a label that stands alone, may be part of what that names. */
    const struct statement *last =
        statements->count > first ? &statements->items[statements->count - 1] : NULL;
    if (last != NULL && !statement_says_something(last) && page->has_work) {
        page->is_aside |=
            last->kind == STATES_REMARK ? ending == SYMBOL_SIGN : last->kind == STATES_PATH;
        page->awaited = last->kind == STATES_COST ? SYMBOL_COST : SYMBOL_END;
    }
    return true;
}

/* One that begins with "name", "date" or the like, or the command that ran a program. */
static bool is_cover_line(const struct page *page, const char *line) {
    const struct token *at = page->tokens.items;
    if (!page->has_work) {
        return at->symbol == SYMBOL_ABOUT ||
               (strncmp(line, "$ ", 2) == 0 && strchr(line + 1, '$') == NULL) ||
               (strstr(line, "python") != NULL && strstr(line, ".py") != NULL) ||
               (strncmp(line, ">>> ", 4) == 0 && has(at, SYMBOL_LEFT) && !has_result(at));
    }
    return at->symbol == SYMBOL_ABOUT && !has(at, SYMBOL_DOUBT) &&
           !(has_result(at) && count_nodes(at) > 0);
}

/* A title above the work, or a comment that gives no result. */
static bool is_no_work(const struct page *page, const char *line) {
    const struct token *at = page->tokens.items;
    size_t nodes = count_nodes(at);
    bool is_title =
        nodes == 0 ||
        (nodes == 1 && (has(at, SYMBOL_ABOUT) ||
                        (has(at, SYMBOL_VIA) && has(at, SYMBOL_WORD) && page->names_search)));
    bool is_comment = *line == '#' || strncmp(line, "//", 2) == 0;
    if (has(at, SYMBOL_DOUBT) || (page->asks_about_h && has(at, SYMBOL_QUESTION)) ||
        (has_result(at) &&
         (page->has_work || has(at, SYMBOL_NUMBER) || at->symbol >= SYMBOL_ANSWER))) {
        return false;
    }
    return is_comment ? nodes < 2 : !page->has_work && is_title;
}

/* A heading, a hedge, or numbers that are of nothing in particular, may bear on any other line. */
static void keep_unread(struct page *page) {
    const struct token *at = page->tokens.items;
    struct statement *unread = reader_add(&page->reader, STATES_UNREAD);
    unread->is_yes = has_result(at);
    unread->is_guess = page->is_elsewhere || (count_nodes(at) == 0 && !unread->is_yes) ||
                       at[page->tokens.count - 1].symbol == SYMBOL_SIGN || has(at, SYMBOL_OR) ||
                       has(at, SYMBOL_THAN) || has(at, SYMBOL_DOUBT) || has(at, SYMBOL_QUESTION);
    for (; at->symbol != SYMBOL_END; at++) {
        if (at->is_name) {
            ARRAY_PUSH(&unread->nodes, reader_mention(&page->reader, at));
        }
    }
}

/* Past the label of "Path: ..." or "Cost: ...", under a sheet's table; or NULL. */
static const char *box_of(const struct page *page) {
    const struct token *at = page->tokens.items;
    bool is_box = page->reader.is_in_box &&
                  (at->symbol == SYMBOL_PATH || at->symbol == SYMBOL_COST) &&
                  at[1].symbol == SYMBOL_SIGN;
    return is_box ? at[1].text.text + at[1].text.length : NULL;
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
    const struct token *lead = page->tokens.items;
    if (page->above != NULL && (lead->symbol != SYMBOL_QUANTITY || lead->is_exact) &&
        count_numbers(page->tokens.items) >= SHORTEST_ROW &&
        table_read_wide(reader, page->above, line)) {
        for (size_t i = first; i-- > 0 && statements->items[i].line == page->line_above;) {
            statements->items[i].kind = STATES_REMARK;
        }
        return true;
    }
    if ((reader->is_in_box || !has(lead, SYMBOL_NUMBER)) && !has_step_phrase(page) &&
        table_read_head(reader, line, page->has_work)) {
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
    if (page->tokens_read > MOST_TOKENS) {
        reader_add(reader, STATES_EXCESS);
        return;
    }
    bool is_cover = is_cover_line(page, line);
    tokens_simplify(reader->lexicon, &page->tokens);
    if (is_cover || line[strspn(line, " \t,;|:+-=_*`\"")] == '\0' || strncmp(line, "```", 3) == 0) {
        return;
    }
    reader->is_guess = page->is_aside;
    reader->has_miscalculation = false;
    page->names_search =
        has(page->tokens.items, SYMBOL_ALGORITHM) || has(page->tokens.items, SYMBOL_RUN);
    bool fits = read_work(page, line);
    bool has_work = false;
    bool has_trace = false;
    for (size_t i = first; fits && i < statements->count; i++) {
        const struct statement *made = &statements->items[i];
        has_work |= statement_says_something(made);
        has_trace |= statement_says_something(made) && made->kind != STATES_ADMISSIBLE &&
                     made->kind != STATES_CONSISTENT;
    }
    if (!fits || (has_trace && page->is_elsewhere)) {
        statements_truncate(statements, first);
        ARRAY_PUSH(&page->phrases, phrase_of(page));
        if (is_no_work(page, line)) {
            reader_add(reader, STATES_REMARK);
        } else {
            keep_unread(page);
        }
    } else if (reader->has_miscalculation && !reader->is_in_box) {
        reader_add(reader, STATES_BAD_SUM);
    }
    page->has_work |= has_work;
    free(page->above);
    page->above = memory_copy_text(line);
    page->line_above = reader->line;
}

struct statements answer_read(const struct lexicon *lexicon, const struct source *source,
                              bool asks_about_h) {
    struct statements statements = {0};
    bool is_saved = sheet_code_leads(cover_read(source).worksheet.text);
    for (uint64_t phrase = 0, pass = 0; pass == 0 || (pass == 1 && phrase != 0); pass++) {
        struct page page = {{.lexicon = lexicon, .statements = &statements, .is_in_box = is_saved},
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
        phrase = repeated_phrase(&page);
        lines_close(&lines);
        free(page.above);
        ARRAY_FREE(&page.tokens);
        ARRAY_FREE(&page.phrases);
    }
    return statements;
}
