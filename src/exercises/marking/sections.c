#include "exercises/marking/sections.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "exercises/marking/words.h"
#include "formats/native/header_lines.h"
#include "teach/describe.h"
#include "text/number.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    COVER_LINES = 10
};

/* ---- The cover ---- */

/* The 7.3 of "Worksheet 7.3, week 2". */
static struct sentence first_number(const char *line) {
    struct sentence number = {""};
    line += strcspn(line, "0123456789");
    unicode_copy(number.text, min_size(strspn(line, "0123456789.") + 1, sizeof number.text), line);
    return number;
}

struct cover cover_read(const struct source *source) {
    struct cover cover = {0};
    const struct {
        enum message keys;
        struct sentence *field;
    } fields[] = {{MSG_ANSWER_WORKSHEET_KEYS, &cover.worksheet},
                  {MSG_ANSWER_SHEET_KEYS, &cover.sheet},
                  {MSG_ANSWER_NAME_KEYS, &cover.name},
                  {MSG_ANSWER_ID_KEYS, &cover.student_id}};
    struct lines lines = lines_open(source);
    char *line = NULL;
    for (int count = 0; count < COVER_LINES && (line = lines_next_filled(&lines)) != NULL;
         count++) {
        char *key = NULL;
        char *value = NULL;
        /* With no colon, as in "Sheet no. 6", only the sheet can be told. */
        if (!header_split(line, &key, &value)) {
            char *first = memory_copy_span(line, strcspn(line, " ,;\t#0123456789"));
            char *plain = plain_form(first);
            if (word_is_among(plain, MSG_ANSWER_SHEET_KEYS) && cover.sheet.text[0] == '\0') {
                sentence_add(&cover.sheet, first_number(line).text);
            }
            free(plain);
            free(first);
            continue;
        }
        char *plain = plain_form(key);
        char *space = strchr(plain, ' ');
        if (space != NULL) {
            memmove(space, space + 1, strlen(space));
        }
        /* A spreadsheet pads every row with separators. */
        value += strspn(value, ",;\t ");
        for (size_t end = strlen(value); end > 0 && strchr(",;", value[end - 1]) != NULL;) {
            value[--end] = '\0';
        }
        for (size_t i = 0; i < COUNT_OF(fields); i++) {
            if (word_is_among(plain, fields[i].keys) && fields[i].field->text[0] == '\0') {
                sentence_add(fields[i].field, value);
                break;
            }
        }
        free(plain);
    }
    lines_close(&lines);
    return cover;
}

/* ---- Headings ---- */

/* What follows the words, if the text begins with them in any case, spacing and hyphens; or NULL.
 */
static const char *past_words(const char *text, const char *words) {
    for (; *words != '\0'; words++) {
        text += strspn(text, " -");
        if (*words != ' ' && *words != '-' &&
            tolower((unsigned char)*text++) != tolower((unsigned char)*words)) {
            return NULL;
        }
    }
    return isalnum((unsigned char)*text) || *text == '*' ? NULL : text;
}

/* Past the signs that end a heading. NULL if neither they nor the end of the line come next. */
static const char *past_colon(const char *text) {
    if (text == NULL) {
        return NULL;
    }
    text += strspn(text, " \t");
    size_t length = header_colon_at(text) + strspn(text, ".)");
    return length > 0 ? text + length : (text[strspn(text, ",;\t")] == '\0' ? "" : NULL);
}

/* Past a name, any word such as "search", and the colon. */
static const char *past_title(const char *text, const char *name) {
    static const char *const endings[] = {"search", "algorithm", "'s algorithm", "搜尋", "演算法"};
    text = past_words(text, name);
    const char *rest = past_colon(text);
    for (size_t i = 0; text != NULL && rest == NULL && i < COUNT_OF(endings); i++) {
        rest = past_colon(past_words(text, endings[i]));
    }
    return rest;
}

static const char *past_name(const char *text, const struct task *task) {
    static const struct {
        enum astar_algorithm algorithm;
        const char *name;
    } usual_names[] = {
        {ASTAR_DIJKSTRA, "ucs"},
        {ASTAR_DIJKSTRA, "uniform cost"},
        {ASTAR_GREEDY, "gbfs"},
        {ASTAR_GREEDY, "greedy best first"},
        {ASTAR_GREEDY, "best first"},
        {ASTAR_BFS, "breadth first"},
        {ASTAR_DFS, "depth first"},
        {ASTAR_DFS, "dls"},
        {ASTAR_DFS, "depth limited"},
        {ASTAR_IDS, "iddfs"},
        {ASTAR_IDS, "iterative deepening"},
        {ASTAR_IDS, "iterative deepening depth first"},
        {ASTAR_IDASTAR, "iterative deepening a*"},
    };
    enum astar_algorithm algorithm = task->setup.options.algorithm;
    const char *rest = past_title(text, option_word(OPTION_ALGORITHM, algorithm));
    for (size_t i = 0; rest == NULL && i < COUNT_OF(usual_names); i++) {
        rest = usual_names[i].algorithm == algorithm ? past_title(text, usual_names[i].name) : NULL;
    }
    for (enum language language = 0; rest == NULL && language < LANGUAGE_COUNT; language++) {
        rest = past_title(text, describe_run(language, &task->setup, &task->own).text);
        rest = rest != NULL ? rest : past_title(text, describe_algorithm(language, &task->setup));
    }
    return rest;
}

/* Past the "1." or "(a)" of a list, if the line has one. */
static const char *past_item_mark(const char *line) {
    const char *at = line + (*line == '(');
    size_t length = isalpha((unsigned char)*at) ? 1 : strspn(at, "0123456789");
    bool is_marked = length > 0 && (at[length] == '.' || at[length] == ')');
    return is_marked ? at + length + 1 : line;
}

static const char *past_number(const char *text, const struct task *task, size_t index) {
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        const char *rest = past_words(
            text, SAY(language, MSG_SHEET_PART, {"number", number_count(index + 1).text}).text);
        if (rest != NULL) {
            rest = past_colon(rest) != NULL ? past_colon(rest) : rest;
            return past_name(rest, task) != NULL ? past_name(rest, task) : rest;
        }
    }
    return NULL;
}

/* If the line opens a section, gives its index and returns the rest of the line. Of two runs with
 * one name, the first that is still empty is meant. */
static const char *take_heading(const char *line, const struct task_list *tasks,
                                const struct sections *sections, size_t *index) {
    const char *found = NULL;
    line += strspn(line, "#* \t");
    for (size_t i = tasks->count; i-- > 0;) {
        const char *rest = past_number(line, &tasks->items[i], i);
        if (rest != NULL) {
            *index = i;
            return rest;
        }
        rest = past_name(past_item_mark(line), &tasks->items[i]);
        if (rest != NULL && (found == NULL || sections->traces[i].count == 0)) {
            *index = i;
            found = rest;
        }
    }
    return found;
}

/* ---- Yes and no ---- */

static bool ends_with(struct span text, const char *end) {
    size_t length = strlen(end);
    return text.length >= length && strncmp(text.text + text.length - length, end, length) == 0;
}

/* The "yes" that ends "no overestimates, so yes"; or else the whole reply. */
static const char *conclusion_of(const char *reply) {
    struct span clause = {reply, strcspn(reply, ":;?.")};
    if (ends_with(clause, " so yes")) {
        return reply + clause.length - strlen("yes");
    }
    return ends_with(clause, " so no") ? reply + clause.length - strlen("no") : reply;
}

/* Reads "admissible: no", "h is not admissible" and "inadmissible". The line is in plain form. */
static enum yes_or_no verdict_at(const char *line, const char *word, size_t length) {
    static const char *const denials[] = {"in",
                                          "not ",
                                          "n't ",
                                          "non-",
                                          "neither ",
                                          "nor ",
                                          "not admissible or ",
                                          "not consistent or ",
                                          "不",
                                          "不是",
                                          "非"};
    const char *after = word + length + strspn(word + length, ":?=,;\t -");
    const char *said = conclusion_of(after);
    size_t said_length = strcspn(said, " ,.;");
    unsigned meanings = word_meanings((struct span){said, said_length});
    /* In "admissible, not consistent", the "not" is the next word's. */
    bool is_asked = strcspn(word + length, ":?=") < (size_t)(after - word) - length;
    if (is_asked && said_length == 1 && strchr("ytnf", *said) != NULL &&
        strchr(",.;", said[1]) != NULL) {
        return *said == 'y' || *said == 't' ? SAYS_YES : SAYS_NO;
    }
    if ((meanings & (MEANS_YES | MEANS_NO)) != 0 &&
        (is_asked || after[strcspn(after, " ")] == '\0')) {
        return (meanings & MEANS_NO) != 0 ? SAYS_NO : SAYS_YES;
    }
    for (size_t i = 0; i < COUNT_OF(denials); i++) {
        if (ends_with((struct span){line, (size_t)(word - line)}, denials[i])) {
            return SAYS_NO;
        }
    }
    return word[length] == ':' || word[length] == '?' ? SAYS_NOTHING : SAYS_YES;
}

/* Whether the line is about a question that was asked. */
static bool take_verdicts(const char *line, const bool *asks, enum yes_or_no *says) {
    static const enum message words[ASKS_ABOUT_H] = {MSG_ANSWER_ADMISSIBLE, MSG_ANSWER_CONSISTENT};
    char *plain = plain_form(line);
    bool is_about = false;
    for (enum ask ask = 0; ask < ASKS_ABOUT_H; ask++) {
        for (enum language language = 0; asks[ask] && language < LANGUAGE_COUNT; language++) {
            const char *word = message_text(language, words[ask]);
            for (const char *at = plain; (at = strstr(at, word)) != NULL; at++) {
                says[ask] =
                    says[ask] != SAYS_NOTHING ? says[ask] : verdict_at(plain, at, strlen(word));
                is_about = true;
            }
        }
    }
    free(plain);
    return is_about;
}

/* ---- The whole ---- */

static bool is_work(const char *line) {
    struct span first = {line, strcspn(line, " :")};
    return line[strspn(line, " \t,;")] != '\0' && (word_meanings(first) & MEANS_ABOUT) == 0;
}

static bool has_trace(const struct buffer *section) {
    return strspn(buffer_text(section), " \n") < section->count;
}

/* Such as "Best: S A G", where the label is neither a known word nor a node. */
static bool has_strange_heading(const char *line, const struct names *names) {
    struct words words = {0};
    words_cut(names, line, &words);
    size_t i = 0;
    while (i < words.count && words.items[i].kind == WORD_OTHER && words.items[i].meanings == 0 &&
           !words.items[i].has_sign) {
        i++;
    }
    bool is_strange = i + 2 < words.count && words.items[i].kind == WORD_OTHER &&
                      words.items[i].meanings == 0 && words.items[i + 1].kind == WORD_NODE &&
                      words.items[i + 2].kind == WORD_NODE;
    ARRAY_FREE(&words);
    return is_strange;
}

bool sections_cut(const struct source *source, const astar_map *map, const struct task_list *tasks,
                  const bool *asks, struct sections *sections, struct diagnostic *error) {
    *sections = (struct sections){0};
    size_t lines_in[TASKS_MOST_RUNS] = {0};
    size_t current = tasks->count == 1 ? 0 : SIZE_MAX;
    struct place first_stray = NOWHERE;
    struct lines lines = lines_open(source);
    struct names names = names_open(map, false);
    size_t number = 0;
    for (const char *line = NULL; (line = lines_next(&lines)) != NULL; number++) {
        const char *rest = tasks->count > 1 ? take_heading(line, tasks, sections, &current) : NULL;
        line = rest != NULL ? rest : line;
        if (take_verdicts(line, asks, sections->says)) {
            continue;
        }
        if (tasks->count > 1 && first_stray.line == 0 &&
            (current == SIZE_MAX ? is_work(line)
                                 : rest == NULL && has_trace(&sections->traces[current]) &&
                                       has_strange_heading(past_item_mark(line), &names))) {
            first_stray = lines.place;
        }
        if (current == SIZE_MAX) {
            continue;
        }
        buffer_repeat(&sections->traces[current], "\n", (int)(number - lines_in[current]));
        buffer_format(&sections->traces[current], "%s\n", line);
        lines_in[current] = number + 1;
    }
    lines_close(&lines);
    names_close(&names);
    bool has_every_part = true;
    for (size_t i = 0; i < tasks->count; i++) {
        has_every_part &= lines_in[i] > 0;
    }
    return has_every_part || first_stray.line == 0 ||
           FAIL(error, first_stray, MSG_ANSWER_NO_PARTS,
                {"count", number_count(tasks->count).text});
}

void sections_free(struct sections *sections) {
    for (size_t i = 0; i < TASKS_MOST_RUNS; i++) {
        ARRAY_FREE(&sections->traces[i]);
    }
}
