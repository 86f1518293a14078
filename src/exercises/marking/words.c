#include "exercises/marking/words.h"

#include "base/memory.h"
#include "search/cost.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <unictype.h>

enum {
    LONGEST_NUMBER = 40
};

/* ---- What words mean ---- */

/* Chinese has no spaces, so a listed word counts anywhere inside a longer one. */
static bool is_listed(const char *word, enum message words, bool may_be_inside) {
    size_t word_length = strlen(word);
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        for (const char *list = message_text(language, words); *list != '\0';) {
            size_t length = strcspn(list, " ");
            bool is_anywhere = may_be_inside && (unsigned char)*list >= 0x80;
            for (size_t at = 0;
                 at + length <= word_length && (is_anywhere || length == word_length); at++) {
                if (memcmp(word + at, list, length) == 0) {
                    return true;
                }
            }
            list += length + (list[length] == ' ');
        }
    }
    return false;
}

bool word_is_among(const char *word, enum message list) {
    return is_listed(word, list, false);
}

unsigned word_meanings(struct span text) {
    /* In the order of the bits. */
    static const enum message lists[] = {
        MSG_ANSWER_ORDER_WORDS, MSG_ANSWER_COUNTER_WORDS, MSG_ANSWER_ROUND_WORDS,
        MSG_ANSWER_OPEN_WORDS,  MSG_ANSWER_CLOSED_WORDS,  MSG_ANSWER_ASIDE_WORDS,
        MSG_ANSWER_PATH_WORDS,  MSG_ANSWER_COST_WORDS,    MSG_ANSWER_NO_WORDS,
        MSG_ANSWER_YES_WORDS,   MSG_ANSWER_COUNT_WORDS,   MSG_ANSWER_FILLER_WORDS,
        MSG_ANSWER_ABOUT_WORDS, MSG_ANSWER_SEQUEL_WORDS,  MSG_ANSWER_REMARK_WORDS};
    char *copy = memory_copy_span(text.text, text.length);
    char *plain = plain_form(copy);
    unsigned meanings = 0;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        meanings |= (unsigned)is_listed(plain, lists[i], true) << i;
    }
    free(plain);
    free(copy);
    return meanings;
}

/* ---- Characters ---- */

/* The ASCII that a full-width character stands for, or else the character. */
static uint32_t code_at(const char *text) {
    uint32_t code = *text != '\0' ? unicode_next(text).code : 0;
    return code >= 0xff01 && code <= 0xff5e ? code - 0xff01 + '!' : code;
}

static bool is_one_of(const char *text, const char *signs) {
    return code_at(text) > 0 && code_at(text) < 0x80 && strchr(signs, (int)code_at(text)) != NULL;
}

static bool is_letter(const char *text) {
    return *text != '\0' && (uc_is_alnum(code_at(text)) || uc_combining_class(code_at(text)) != 0);
}

static bool is_ideograph(const char *text) {
    return uc_is_property_ideographic(code_at(text));
}

static const char *past_spaces(const char *text) {
    while (*text != '\0' && uc_is_property_white_space(code_at(text))) {
        text += unicode_next(text).size;
    }
    return text;
}

/* A colon, or an equals sign that begins no arrow. */
static bool is_sign(const char *text) {
    return is_one_of(text, ":") || (is_one_of(text, "=") && text[strspn(text, "=")] != '>');
}

/* ---- Names ---- */

/* The A of "A*", the s of "Ann's" and the 1 of "1.5" are no names. */
static bool may_end_name(const char *last, const char *next) {
    if (is_ideograph(last) || is_ideograph(next) || !is_letter(last)) {
        return true;
    }
    bool is_decimal =
        isdigit((unsigned char)*last) && *next == '.' && isdigit((unsigned char)next[1]);
    return !is_decimal && !is_letter(next) && *next != '_' && !(*next == '*' && next[1] != '*');
}

/* `has_value` lets a number follow at once, as in "A16". */
static size_t name_length(const struct names *names, const char *text, bool has_value) {
    size_t longest = 0;
    if (!map_kind(names->map)->lists_names && !is_one_of(text, "0123456789(_")) {
        return 0;
    }
    for (size_t length = 0; text[length] != '\0' && length < names->longest;) {
        const char *last = text + length;
        length += unicode_next(last).size;
        bool may_end = has_value
                           ? !isdigit((unsigned char)*last) && isdigit((unsigned char)text[length])
                           : may_end_name(last, text + length);
        if (!may_end || past_spaces(last) != last) {
            continue;
        }
        if (!names_may_begin(names, (struct span){text, length})) {
            break;
        }
        longest = names_knows(names, (struct span){text, length}) ? length : longest;
    }
    return longest;
}

/* In 'A', the second quote closes the first, even if the map also has a node A'. */
static size_t name_at(const struct names *names, const char *line, const char *at) {
    /* The end of the time 10:30:01,250 is no cell. */
    bool is_in_time = at > line + 2 && at[-1] == ':' && strspn(at - 3, "0123456789") == 2 &&
                      strspn(at, "0123456789") == 2;
    size_t length =
        is_in_time && map_kind(names->map)->names_are_pairs ? 0 : name_length(names, at, false);
    bool ends_quote =
        at > line && at[-1] == '\'' && length > 1 && at[length - 1] == '\'' && at[length] != '\'';
    length -= ends_quote && names_knows(names, (struct span){at, length - 1});
    return length > 0 || !map_kind(names->map)->lists_names ? length : name_length(names, at, true);
}

static size_t other_length(const struct names *names, const char *text) {
    const char *at = text + unicode_next(text).size;
    if (is_ideograph(text)) {
        while (is_ideograph(at) && name_length(names, at, false) == 0) {
            at += unicode_next(at).size;
        }
        return (size_t)(at - text);
    }
    while ((is_letter(at) && !is_ideograph(at)) || *at == '*' ||
           ((*at == '\'' || code_at(at) == 0x2019) && is_letter(at + unicode_next(at).size))) {
        at += unicode_next(at).size;
    }
    return (size_t)(at - text);
}

/* ---- Numbers ---- */

static const char *take_number(const char *text, struct written_value *number) {
    size_t length = strspn(text, "0123456789");
    length += length > 0 && text[length] == '.' && isdigit((unsigned char)text[length + 1])
                  ? 1 + strspn(text + length + 1, "0123456789")
                  : 0;
    if (length == 0 && (strncasecmp(text, "inf", 3) == 0 || strncmp(text, "∞", 3) == 0)) {
        length = strncasecmp(text, "infinity", 8) == 0 ? 8 : 3;
    }
    char copy[LONGEST_NUMBER];
    unicode_copy(copy, length < sizeof copy ? length + 1 : sizeof copy, text);
    bool is_number = length > 0 && (isdigit((unsigned char)*text) || !is_letter(text + length)) &&
                     written_value_parse(copy, number);
    return is_number ? text + length : NULL;
}

/* Past "g", "h(n)" or "f_score". NULL if none is here. */
static const char *past_label(const char *text, enum quantity *label) {
    static const char *const endings[] = {"_score", "_cost", "_value", " score", " cost", " value",
                                          "-score", "-cost", "-value", "score",  "cost",  "值"};
    const char *letter = *text != '\0' ? strchr("ghf", tolower((unsigned char)*text)) : NULL;
    if (letter == NULL) {
        return NULL;
    }
    *label = *letter == 'g' ? QUANTITY_G : (*letter == 'h' ? QUANTITY_H : QUANTITY_F);
    const char *at = text + 1;
    for (size_t i = 0; at == text + 1 && i < COUNT_OF(endings); i++) {
        at += strncasecmp(at, endings[i], strlen(endings[i])) == 0 ? strlen(endings[i]) : 0;
    }
    const char *close = *at == '(' && !isdigit((unsigned char)at[1]) ? at + strcspn(at, ")") : at;
    at = *close == ')' && close > at ? close + 1 : at;
    return is_letter(at) ? NULL : at;
}

/* Reads "16", "7 + 9 = 16", "16 = 7 + 9" or "g + h = 16". NULL if no number is here. */
static const char *take_equation(const char *text, struct written_value *result) {
    const char *end = NULL;
    struct written_value side = {0};
    int terms = 0;
    bool has_lone_side = false;
    for (const char *at = text;;) {
        struct written_value term = {0};
        enum quantity unused = QUANTITY_COUNT;
        const char *next = take_number(at, &term);
        at = next != NULL ? next : (islower((unsigned char)*at) ? past_label(at, &unused) : NULL);
        if (at == NULL) {
            return end;
        }
        term.value = cost_add(side.value, term.value);
        side = term;
        terms++;
        const char *sign = past_spaces(at);
        if (*sign != '+' && next != NULL) {
            end = at;
            *result = terms == 1 || !has_lone_side ? side : *result;
            has_lone_side |= terms == 1;
        }
        if (*sign != '+' && *sign != '*' && (*sign != '=' || !is_sign(sign))) {
            return end;
        }
        terms = *sign == '=' ? 0 : terms;
        side = *sign == '=' ? (struct written_value){0} : side;
        at = past_spaces(sign + 1);
    }
}

static bool has_capital_labels(const char *line) {
    return (strstr(line, "G=") != NULL || strstr(line, "G =") != NULL) &&
           (strstr(line, "H=") != NULL || strstr(line, "H =") != NULL) &&
           (strstr(line, "F=") != NULL || strstr(line, "F =") != NULL);
}

/* "g=7". Where G is a node, only a small letter or a whole "G= H= F=" makes it a label. */
static const char *take_labeled(const struct names *names, const char *line, const char *text,
                                struct word *word) {
    enum quantity label = QUANTITY_COUNT;
    const char *at = past_label(text, &label);
    if (at == NULL) {
        return NULL;
    }
    /* A dictionary prints its keys in quotes. */
    const char *sign = past_spaces(at + (islower((unsigned char)*text) && is_one_of(at, "'\"")));
    char letter[] = {*text, '\0'};
    bool is_node = at == text + 1 && astar_graph_find(names->map, letter) != ASTAR_NO_NODE;
    bool is_plain_label =
        *sign == '=' && (islower((unsigned char)*text) || has_capital_labels(line));
    if ((is_node && !is_plain_label) || (!is_sign(sign) && isupper((unsigned char)*text))) {
        return NULL;
    }
    at = take_equation(is_sign(sign) ? past_spaces(sign + unicode_next(sign).size) : sign,
                       &word->number);
    word->label = at != NULL ? label : QUANTITY_COUNT;
    return at;
}

/* ---- A line ---- */

/* Where nodes are numbers or cells, what comes before decides. */
static bool expects_number(const struct words *words, bool is_in_bracket, bool is_after_gap) {
    const struct word *last = words->count > 0 ? &words->items[words->count - 1] : NULL;
    if (last == NULL || last->kind != WORD_NODE) {
        return last != NULL && ((last->meanings & MEANS_COST) != 0 ||
                                ((last->meanings & MEANS_COUNTER) != 0 && !last->has_sign));
    }
    return last->has_sign || (is_in_bracket && !is_after_gap);
}

/* The "3." that begins a line counts the steps, even if the map has a node 3. */
static bool is_line_number(const char *text) {
    size_t digits = strspn(text, "0123456789");
    return digits > 0 && text[digits] != '\0' && strchr(".):", text[digits]) != NULL &&
           isblank((unsigned char)text[digits + 1]);
}

/* Returns where the word ends, or NULL if only a separator is here. */
static const char *take_word(const struct names *names, const char *line, const char *at,
                             bool wants_number, struct word *word) {
    const char *end = take_labeled(names, line, at, word);
    word->kind = WORD_NUMBER;
    if (end == NULL && wants_number && !isalpha((unsigned char)*at)) {
        end = take_equation(at, &word->number);
    }
    size_t name = end == NULL && past_spaces(at) == at ? name_at(names, line, at) : 0;
    if (name > 0) {
        word->kind = WORD_NODE;
        return at + name;
    }
    if (end == NULL && (!isalpha((unsigned char)*at) || tolower((unsigned char)*at) == 'i')) {
        end = take_equation(at, &word->number);
        /* Among nodes that are numbers, a number is more likely a node that the map lacks. */
        word->kind = end != NULL && names->names_are_numbers ? WORD_NODE : WORD_NUMBER;
    }
    if (end != NULL || !is_letter(at)) {
        return end;
    }
    word->kind = WORD_OTHER;
    end = at + other_length(names, at);
    /* A letter with a value, as in "L=2", names a round of a search that deepens. */
    word->meanings = end == at + 1 && *past_spaces(end) == '=' && is_sign(past_spaces(end))
                         ? MEANS_COUNTER | MEANS_ROUND
                         : word_meanings((struct span){at, (size_t)(end - at)});
    return end;
}

/* Of a separator, or of a whole sequence that sets a terminal's color. */
static size_t separator_length(const char *text) {
    size_t length = strncmp(text, "\033[", 2) == 0 ? 2 + strspn(text + 2, "0123456789;") : 0;
    return length > 0 && text[length] == 'm' ? length + 1 : unicode_next(text).size;
}

void words_cut(const struct names *names, const char *line, struct words *words) {
    int depth = 0;
    bool is_first_inside = false;
    const char *last_end = line;
    words->count = 0;
    for (const char *at = line; *at != '\0';) {
        struct word word = {.label = QUANTITY_COUNT,
                            .opens_bracket = is_first_inside,
                            .follows_space = past_spaces(last_end) == at};
        bool wants_number = expects_number(words, is_first_inside, at > last_end + 1) ||
                            (at == line && is_line_number(at));
        /* A cell may have its own brackets, and else a bracket is no part of a number. */
        const char *end =
            take_word(names, line, at,
                      wants_number && !(is_first_inside &&
                                        name_length(names, at, false) > strspn(at, "0123456789")),
                      &word);
        if (end != NULL) {
            const char *next = past_spaces(end);
            word.text = (struct span){at, (size_t)(end - at)};
            word.has_sign = is_sign(next);
            word.has_mark = *end == '.' || (*end == ')' && depth == 0);
            ARRAY_PUSH(words, word);
            is_first_inside = false;
            at = last_end = end;
            continue;
        }
        if (is_one_of(at, "([{")) {
            depth++;
            is_first_inside = true;
        } else if (is_one_of(at, ")]}") && depth > 0) {
            depth--;
            is_first_inside = false;
            if (words->count > 0) {
                words->items[words->count - 1].closes_bracket = true;
            }
        }
        at += separator_length(at);
    }
}

void mention_add_number(struct mention *mention, const struct word *number) {
    if (number->label != QUANTITY_COUNT) {
        mention->values[number->label] = number->number;
    } else if (mention->bare_count < MOST_BARE_NUMBERS) {
        mention->bare[mention->bare_count++] = number->number;
    }
}
