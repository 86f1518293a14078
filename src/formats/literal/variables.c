/* What the names in a script mean. */
#include "formats/literal/script.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "formats/literal/token.h"
#include "text/number.h"

#include <ctype.h>
#include <string.h>

/* Each word has a space on both sides. */
static const struct {
    enum purpose purpose;
    const char *words;
} purposes[] = {
    {PURPOSE_START, " start source src origin initial init begin "},
    {PURPOSE_GOAL, " goal goals end target targets dest destination stop finish "},
    {PURPOSE_H, " h hn heur heuristic heuristics sld estimate estimates hvalues htable "},
    {PURPOSE_POSITIONS, " pos positions locations coords coordinates "},
    {PURPOSE_MAP, " graph maze grid map edges adjacency adj matrix board roads "},
    {PURPOSE_DIRECTED, " directed "},
};

/* The words that may stand beside "start" or "goal", as in start_node. */
static const char fillers[] = " node nodes pos position state city cell point vertex name ";

/* Cuts the next word off a name in snake_case or camelCase, in lower case between spaces. */
static void cut_word(struct span *name, char *word, size_t size) {
    size_t length = 0;
    word[length++] = ' ';
    for (bool was_lower = false; name->length > 0; name->text++, name->length--) {
        unsigned char letter = (unsigned char)*name->text;
        if (length > 1 && (!isalpha(letter) || (was_lower && isupper(letter)))) {
            break;
        }
        if (isalpha(letter) && length + 2 < size) {
            word[length++] = (char)tolower(letter);
        }
        was_lower = islower(letter);
    }
    word[length++] = ' ';
    word[length] = '\0';
}

enum purpose script_purpose(struct span name) {
    bool has_purpose[PURPOSE_DIRECTED + 1] = {false};
    bool has_other_words = false;
    for (name = token_last_part(name); name.length > 0;) {
        char word[16];
        cut_word(&name, word, sizeof word);
        enum purpose purpose = PURPOSE_NONE;
        for (size_t i = 0; word[1] != ' ' && i < COUNT_OF(purposes); i++) {
            purpose = strstr(purposes[i].words, word) != NULL ? purposes[i].purpose : purpose;
        }
        has_purpose[purpose] = true;
        has_other_words |= purpose != PURPOSE_START && purpose != PURPOSE_GOAL && word[1] != ' ' &&
                           strstr(fillers, word) == NULL;
    }
    for (enum purpose purpose = has_other_words ? PURPOSE_H : PURPOSE_START;
         purpose <= PURPOSE_DIRECTED; purpose++) {
        if (has_purpose[purpose]) {
            return purpose;
        }
    }
    return PURPOSE_NONE;
}

bool script_add(struct script *script, struct span name, size_t index, size_t line) {
    const struct literal *value = &script->document.items[index];
    struct variable variable = {.index = index, .line = line};
    char *copy = memory_copy_span(name.text, min_size(name.length, sizeof variable.name));
    unicode_copy(variable.name, sizeof variable.name, copy);
    free(copy);
    variable.purpose = script_purpose((struct span){variable.name, strlen(variable.name)});
    if (value->size == 1 && variable.purpose == PURPOSE_NONE) {
        return true;
    }
    if (script->count == SCRIPT_MAX_VARIABLES) {
        return false;
    }
    ARRAY_PUSH(script, variable);
    return true;
}

const struct literal *script_value(const struct script *script, const struct variable *variable) {
    return &script->document.items[variable->index];
}

bool script_is_listed(const struct variable *variable, const char *list) {
    struct span last = token_last_part((struct span){variable->name, strlen(variable->name)});
    while (list != NULL && *list != '\0') {
        struct span name = {list, strcspn(list, ", ")};
        if (name.length > 0 && (token_is(name, variable->name) || token_is(name, last.text))) {
            return true;
        }
        list += name.length + strspn(list + name.length, ", ");
    }
    return false;
}

bool script_ambiguous(const struct script *script, const struct variable *first,
                      const struct variable *second, enum message message,
                      struct diagnostic *error) {
    return FAIL(error, ((struct place){script->document.source->name, second->line}),
                strcmp(first->name, second->name) == 0 ? MSG_SCRIPT_SAME_NAME : message,
                {"first", first->name}, {"line", number_count(first->line).text},
                {"second", second->name});
}

void script_free(struct script *script) {
    literals_free(&script->document);
    ARRAY_FREE(script);
}
