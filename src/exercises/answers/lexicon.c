#include "exercises/answers/lexicon.h"

#include "base/memory.h"
#include "exercises/answers/statement.h"
#include "maps/problem.h"
#include "teach/describe.h"

#include <ctype.h>
#include <string.h>
#include <unicase.h>
#include <unictype.h>
#include <uninorm.h>
#include <unistr.h>

enum {
    FIRST_CJK = 0x2e80,
    FIRST_NOT_ASCII = 0x80
};

/* A terminal's spellings are split by bars. Those of a language are in text/, in keywords.def. */
static const struct {
    enum symbol symbol;
    uint32_t value;
    enum message words;
    const char *signs;
} terminals[] = {
    {SYMBOL_COMMA, 0, MSG_KEYWORDS_AND, ",|;|、|&|·"},
    {SYMBOL_SIGN, 0, MSG_NONE, ":|=|:=|≈"},
    {SYMBOL_IS, 0, MSG_KEYWORDS_IS, "@"},
    {SYMBOL_STOP, 0, MSG_NONE, ".|。|!"},
    {SYMBOL_DASH, 0, MSG_NONE, "-|--|---|–|—|——|−|─"},
    {SYMBOL_ARROW, 0, MSG_NONE, "->|-->|--->|=>|==>|→|⇒|⟶|➔|➜|➡|\\to|\\rightarrow"},
    {SYMBOL_BACK_ARROW, 0, MSG_NONE, "<-|<--|←"},
    {SYMBOL_LEFT, 0, MSG_NONE, "(|[|{|【|⟨"},
    {SYMBOL_RIGHT, 0, MSG_NONE, ")|]|}|】|⟩"},
    {SYMBOL_PLUS, 0, MSG_NONE, "+"},
    {SYMBOL_DECORATION, 0, MSG_NONE,
     "\"|'|`|*|\\*|_|#|//|$|“|”|‘|’|「|」|•|===|====|=====|∴|✓|✔|✅"},
    {SYMBOL_FILLER, 0, MSG_KEYWORDS_FILLER, ""},
    {SYMBOL_NOUN, 0, MSG_KEYWORDS_NOUN, ""},
    {SYMBOL_NOTE, 0, MSG_KEYWORDS_NOTE, ""},
    {SYMBOL_NOTE, SENSE_TIE, MSG_KEYWORDS_TIE, ""},
    {SYMBOL_NOTE, SENSE_MORE, MSG_KEYWORDS_MORE, ""},
    {SYMBOL_NOTE, SENSE_NOT_CHEAPEST, MSG_KEYWORDS_NOT_CHEAPEST, ""},
    {SYMBOL_IS, SENSE_WAS, MSG_KEYWORDS_WAS, ""},
    {SYMBOL_REACH, SENSE_KEEP, MSG_KEYWORDS_KEEP, ""},
    {SYMBOL_GOAL, 0, MSG_KEYWORDS_GOAL, ""},
    {SYMBOL_THEN, 0, MSG_KEYWORDS_THEN, ""},
    {SYMBOL_TO, 0, MSG_KEYWORDS_TO, ""},
    {SYMBOL_VIA, 0, MSG_KEYWORDS_VIA, ""},
    {SYMBOL_BECAUSE, 0, MSG_KEYWORDS_BECAUSE, ""},
    {SYMBOL_COUNTER, 0, MSG_KEYWORDS_COUNTER, ""},
    {SYMBOL_NUMERAL, 0, MSG_KEYWORDS_NUMERAL, ""},
    {SYMBOL_ABOUT, 0, MSG_KEYWORDS_ABOUT, ""},
    {SYMBOL_PART, 0, MSG_KEYWORDS_PART, ""},
    {SYMBOL_ALGORITHM, ASTAR_ASTAR, MSG_KEYWORDS_ASTAR, "a*|a\\*|astar"},
    {SYMBOL_ALGORITHM, ASTAR_DIJKSTRA, MSG_KEYWORDS_DIJKSTRA, "dijkstra|ucs"},
    {SYMBOL_ALGORITHM, ASTAR_GREEDY, MSG_KEYWORDS_GREEDY, "gbfs"},
    {SYMBOL_ALGORITHM, ASTAR_BFS, MSG_KEYWORDS_BFS, "bfs"},
    {SYMBOL_ALGORITHM, ASTAR_DFS, MSG_KEYWORDS_DFS, "dfs|dls"},
    {SYMBOL_ALGORITHM, ASTAR_HILL_CLIMBING, MSG_KEYWORDS_HILL_CLIMBING, ""},
    {SYMBOL_ALGORITHM, ASTAR_IDS, MSG_KEYWORDS_IDS, "ids|iddfs"},
    {SYMBOL_ALGORITHM, ASTAR_IDASTAR, MSG_KEYWORDS_IDASTAR, "ida*|idastar"},
    {SYMBOL_ALGORITHM, ASTAR_BEAM, MSG_KEYWORDS_BEAM, ""},
    {SYMBOL_QUANTITY, QUANTITY_G, MSG_KEYWORDS_G, "g|g(n)|g(x)"},
    {SYMBOL_QUANTITY, QUANTITY_H, MSG_KEYWORDS_H, "h|h(n)|h(x)"},
    {SYMBOL_QUANTITY, QUANTITY_F, MSG_KEYWORDS_F, "f|f(n)|f(x)"},
    {SYMBOL_QUANTITY, QUANTITY_DEPTH, MSG_KEYWORDS_DEPTH, ""},
    {SYMBOL_QUANTITY, QUANTITY_BOUND, MSG_KEYWORDS_BOUND, ""},
    {SYMBOL_START, 0, MSG_KEYWORDS_START, ""},
    {SYMBOL_ANSWER, 0, MSG_KEYWORDS_ANSWER, ""},
    {SYMBOL_VISITED, 0, MSG_KEYWORDS_VISITED, ""},
    {SYMBOL_TAKE, 0, MSG_KEYWORDS_TAKE, ""},
    {SYMBOL_ORDER, 0, MSG_KEYWORDS_ORDER, ""},
    {SYMBOL_REACH, 0, MSG_KEYWORDS_REACH, ""},
    {SYMBOL_OPEN, 0, MSG_KEYWORDS_OPEN, ""},
    {SYMBOL_CLOSED, 0, MSG_KEYWORDS_CLOSED, ""},
    {SYMBOL_PATH, 0, MSG_KEYWORDS_PATH, ""},
    {SYMBOL_COST, 0, MSG_KEYWORDS_COST, ""},
    {SYMBOL_COUNT, 0, MSG_KEYWORDS_COUNT, ""},
    {SYMBOL_NO_PATH, 0, MSG_KEYWORDS_NO_PATH, ""},
    {SYMBOL_NONE, 0, MSG_KEYWORDS_NONE, "∅|ø"},
    {SYMBOL_YES, 0, MSG_KEYWORDS_YES, ""},
    {SYMBOL_QUESTION, ASK_ADMISSIBLE, MSG_KEYWORDS_ADMISSIBLE, ""},
    {SYMBOL_QUESTION, ASK_CONSISTENT, MSG_KEYWORDS_CONSISTENT, ""},
    {SYMBOL_NOT, 0, MSG_KEYWORDS_NOT, "≠|!="},
    {SYMBOL_BUT, 0, MSG_KEYWORDS_BUT, ""},
    {SYMBOL_THAN, 0, MSG_KEYWORDS_THAN, "<"},
    {SYMBOL_NOT, SENSE_WAITING, MSG_KEYWORDS_WAITING, ""},
    {SYMBOL_OR, 0, MSG_KEYWORDS_OR, "?"},
    {SYMBOL_DOUBT, 0, MSG_KEYWORDS_DOUBT, "~~|??|✗|✘|❌|\xcc\xb6"},
};

/* ---- Forms of text ---- */

bool is_spaced_letter(uint32_t code) {
    return code < FIRST_NOT_ASCII ? isalpha((int)code) != 0 : code < FIRST_CJK && uc_is_alpha(code);
}

char *narrow_form(const char *text) {
    struct buffer kept = {0};
    bool is_ascii = true;
    for (const char *at = text; *at != '\0'; at++) {
        size_t color = at[0] == '\033' && at[1] == '[' ? 2 + strspn(at + 2, "0123456789;") : 0;
        if (color > 0 && at[color] == 'm') {
            at += color;
        } else {
            buffer_add_char(&kept, *at);
            is_ascii &= (unsigned char)*at < FIRST_NOT_ASCII;
        }
    }
    if (is_ascii) {
        return buffer_release(&kept);
    }
    size_t size = 0;
    char *narrow = memory_checked(u8_normalize(UNINORM_NFKC, (const uint8_t *)buffer_text(&kept),
                                               kept.count + 1, NULL, &size));
    ARRAY_FREE(&kept);
    return narrow;
}

char *folded_form(const char *narrow) {
    char *folded = memory_copy_text(narrow);
    for (char *at = folded; *at != '\0';) {
        if ((unsigned char)*at < FIRST_NOT_ASCII) {
            *at = (char)(isspace((unsigned char)*at) ? ' ' : tolower((unsigned char)*at));
            at++;
            continue;
        }
        struct character character = unicode_next(at);
        uint8_t lower[8];
        if (u8_uctomb(lower, uc_tolower(character.code), sizeof lower) == (int)character.size) {
            memcpy(at, lower, character.size);
        }
        at += character.size;
    }
    return folded;
}

char *plain_form(const char *text) {
    char *narrow = narrow_form(text);
    char *plain = folded_form(unicode_trim(narrow));
    size_t length = 0;
    for (const char *at = plain; *at != '\0'; at++) {
        if (*at != ' ' || at[1] != ' ') {
            plain[length++] = *at;
        }
    }
    plain[length] = '\0';
    free(narrow);
    return plain;
}

/* ---- Making it ---- */

static int compare_lexemes(const void *a, const void *b) {
    const struct lexeme *first = a;
    const struct lexeme *second = b;
    int order = strcmp(first->folded, second->folded);
    order = order != 0 ? order : (int)first->symbol - (int)second->symbol;
    return order != 0 ? order : (first->value > second->value) - (first->value < second->value);
}

static void add_spellings(struct lexemes *keywords, const char *list, enum symbol symbol,
                          uint32_t value) {
    while (*list != '\0') {
        size_t length = strcspn(list, "|");
        ARRAY_PUSH(keywords, (struct lexeme){memory_copy_span(list, length), NULL, symbol, value});
        list += length + (list[length] != '\0');
    }
}

struct lexicon lexicon_open(const astar_map *map, const struct task_list *tasks) {
    struct lexicon lexicon = {.map = map, .tasks = tasks};
    struct lexemes *keywords = &lexicon.keywords;
    for (astar_node node = 0; map_kind(map)->lists_names && node < astar_map_node_count(map);
         node++) {
        const char *name = astar_graph_name(map, node);
        ARRAY_PUSH(&lexicon.names,
                   (struct lexeme){plain_form(name), narrow_form(name), SYMBOL_NODE, node});
    }
    ARRAY_PUSH(keywords, (struct lexeme){memory_copy_text("|"), NULL, SYMBOL_COMMA, 0});
    for (size_t i = 0; i < COUNT_OF(terminals); i++) {
        add_spellings(keywords, terminals[i].signs, terminals[i].symbol, terminals[i].value);
        for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
            add_spellings(keywords, message_text(language, terminals[i].words), terminals[i].symbol,
                          terminals[i].value);
        }
    }
    for (uint32_t i = 0; i < tasks->count; i++) {
        for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
            const struct task *task = &tasks->items[i];
            char *name = plain_form(describe_run(language, &task->setup, &task->own).text);
            ARRAY_PUSH(keywords, (struct lexeme){name, NULL, SYMBOL_RUN, i});
        }
    }
    /* In a keyword, a hyphen or an underscore between words is as good as a space. */
    for (size_t i = 0; i < keywords->count; i++) {
        char *word = keywords->items[i].folded;
        for (char *at = word + 1; *word != '\0' && *at != '\0'; at++) {
            *at = (char)(*at == '-' && isalpha((unsigned char)at[-1]) ? ' ' : *at);
        }
    }
    ARRAY_SORT(&lexicon.names, compare_lexemes);
    ARRAY_SORT(keywords, compare_lexemes);
    return lexicon;
}

static void lexemes_free(struct lexemes *lexemes) {
    for (size_t i = 0; i < lexemes->count; i++) {
        free(lexemes->items[i].folded);
        free(lexemes->items[i].cased);
    }
    ARRAY_FREE(lexemes);
}

void lexicon_close(struct lexicon *lexicon) {
    lexemes_free(&lexicon->names);
    lexemes_free(&lexicon->keywords);
}

/* ---- Looking things up ---- */

/* Among lexemes that share `depth` bytes, the first whose next byte is not below `byte`. */
static size_t first_from(const struct lexemes *lexemes, size_t low, size_t high, size_t depth,
                         int byte) {
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if ((unsigned char)lexemes->items[middle].folded[depth] < byte) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool ends_word(const char *text, const char *end) {
    ucs4_t last = 0;
    u8_prev(&last, (const uint8_t *)end, (const uint8_t *)text);
    return !(is_spaced_letter(last) && is_spaced_letter(unicode_next(end).code)) &&
           !(isdigit((unsigned char)end[-1]) && isdigit((unsigned char)*end));
}

const struct lexeme *lexemes_match(const struct lexemes *lexemes, const char *folded,
                                   size_t *length) {
    const struct lexeme *best = NULL;
    const char *at = folded;
    *length = 0;
    for (size_t low = 0, high = lexemes->count, depth = 0; low < high && *at != '\0'; depth++) {
        bool is_hyphen = (*at == '-' || *at == '_') && at > folded &&
                         isalpha((unsigned char)at[-1]) && lexemes->items[low].cased == NULL;
        int byte = is_hyphen ? ' ' : (unsigned char)*at;
        at += *at == ' ' ? strspn(at, " ") : 1;
        low = first_from(lexemes, low, high, depth, byte);
        high = first_from(lexemes, low, high, depth, byte + 1);
        if (low < high && lexemes->items[low].folded[depth + 1] == '\0' && ends_word(folded, at)) {
            best = &lexemes->items[low];
            *length = (size_t)(at - folded);
        }
    }
    return best;
}

astar_node lexicon_complete(const struct lexicon *lexicon, struct span folded) {
    const struct lexemes *names = &lexicon->names;
    size_t low = 0;
    size_t high = names->count;
    for (size_t depth = 0; depth < folded.length; depth++) {
        int byte = (unsigned char)folded.text[depth];
        size_t from = first_from(names, low, high, depth, byte);
        high = first_from(names, from, high, depth, byte + 1);
        low = from;
    }
    return high - low == 1 ? names->items[low].value : ASTAR_NO_NODE;
}

bool lexicon_is_start(const struct lexicon *lexicon, astar_node node) {
    bool is_start = false;
    for (size_t i = 0; i < lexicon->tasks->count; i++) {
        is_start |= lexicon->tasks->items[i].setup.start == node;
    }
    return is_start;
}

bool lexicon_is_goal(const struct lexicon *lexicon, astar_node node) {
    bool is_goal = false;
    for (size_t i = 0; i < lexicon->tasks->count; i++) {
        is_goal |= setup_is_goal(&lexicon->tasks->items[i].setup, node);
    }
    return is_goal;
}
