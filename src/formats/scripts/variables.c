/* What the names in a script mean. */
#include "formats/scripts/script.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "formats/scripts/parts.h"
#include "formats/scripts/token.h"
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
static const char fillers[] =
    " node nodes pos position state city cell point vertex name x y row col column ";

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

bool script_has_word(struct span name, const char *words) {
    for (name = token_last_part(name); name.length > 0;) {
        char word[16];
        cut_word(&name, word, sizeof word);
        if (word[1] != ' ' && strstr(words, word) != NULL) {
            return true;
        }
    }
    return false;
}

void script_name(struct variable *variable, struct span name) {
    char *copy = memory_copy_span(name.text, min_size(name.length, sizeof variable->name));
    unicode_copy(variable->name, sizeof variable->name, copy);
    free(copy);
}

/* A member goes by ".name", whether it is reached through self or through an instance. */
static struct variable key_of(struct span name, bool as_member) {
    size_t first = min_size(token_name_length(name.text), name.length);
    struct span part = {name.text, first};
    if (as_member) {
        size_t joint = name.text[first] == '.' ? 1 : 2;
        part =
            (struct span){name.text + first, joint + token_name_length(name.text + first + joint)};
    }
    struct variable key;
    script_name(&key, part);
    return key;
}

static bool is_dotted(struct span name) {
    return token_name_length(name.text) < name.length;
}

static void give_meaning(struct script *script, struct span name, struct meaning meaning) {
    if (script->names == NULL) {
        library_checked(astar_graph_new(&script->names));
    }
    astar_node place = 0;
    if (library_checked(astar_graph_add_node(script->names, key_of(name, is_dotted(name)).name,
                                             &place)) != ASTAR_OK) {
        return;
    }
    if (place == script->meanings.count) {
        ARRAY_PUSH(&script->meanings, meaning);
    } else if (!meaning.is_alias || script->meanings.items[place].is_alias) {
        script->meanings.items[place] = meaning;
    }
}

struct variable *script_find(struct script *script, struct span name, bool *is_alias) {
    for (int as_member = is_dotted(name); script->names != NULL && as_member >= 0; as_member--) {
        astar_node place = astar_graph_find(script->names, key_of(name, as_member).name);
        if (place == ASTAR_NO_NODE) {
            continue;
        }
        struct meaning meaning = script->meanings.items[place];
        if (is_alias != NULL) {
            *is_alias = meaning.is_alias;
        }
        return is_alias != NULL || !meaning.is_alias ? &script->items[meaning.variable] : NULL;
    }
    return NULL;
}

void script_add_alias(struct script *script, struct span alias, struct span name) {
    const struct variable *variable = script_find(script, name, NULL);
    if (variable != NULL && alias.length > 0) {
        give_meaning(script, alias, (struct meaning){(size_t)(variable - script->items), true});
    }
}

static bool push(struct script *script, struct variable variable, struct diagnostic *error) {
    if (script->count == SCRIPT_MAX_VARIABLES) {
        return FAIL(error, ((struct place){script->document.source->name, variable.line}),
                    MSG_SCRIPT_LIMIT_VARIABLES, {"limit", number_count(SCRIPT_MAX_VARIABLES).text});
    }
    struct span name = {variable.name, token_dotted_length(variable.name)};
    const struct literal *value = script_value(script, &variable);
    if (value->size > 1 || value->kind == LITERAL_STRING || value->kind == LITERAL_DICT ||
        variable.is_built) {
        give_meaning(script, name, (struct meaning){script->count, false});
    }
    ARRAY_PUSH(script, variable);
    return true;
}

bool script_add(struct script *script, struct span name, size_t index, size_t line,
                struct diagnostic *error) {
    const struct literal *value = &script->document.items[index];
    struct variable variable = {.index = index, .line = line};
    script_name(&variable, name);
    variable.purpose = script_purpose((struct span){variable.name, strlen(variable.name)});
    /* std::array needs a second pair of braces. */
    variable.index += value->kind == LITERAL_LIST && value->size > 2 &&
                      value[1].size == value->size - 1 && value[1].kind == LITERAL_LIST &&
                      value[2].kind == LITERAL_LIST;
    return (value->size == 1 && variable.purpose == PURPOSE_NONE) || push(script, variable, error);
}

struct variable *script_add_built(struct script *script, struct span name, size_t line,
                                  struct diagnostic *error) {
    struct variable variable = {.line = line, .is_built = true};
    script_name(&variable, name);
    return push(script, variable, error) ? &script->items[script->count - 1] : NULL;
}

void script_mark_change(struct variable *variable, size_t line) {
    size_t count = variable->change_count;
    if (count < SCRIPT_CHANGES_KEPT && (count == 0 || variable->changes[count - 1] != line)) {
        variable->changes[variable->change_count++] = line;
    }
}

void script_note_changes(struct reading *reading, const struct script *script,
                         const struct variable *variable) {
    for (size_t i = 0; i < variable->change_count; i++) {
        NOTE(&reading->problem->notes,
             ((struct place){script->document.source->name, variable->changes[i]}),
             MSG_SCRIPT_CHANGED, {"name", variable->name});
    }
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
    astar_map_free(script->names);
    ARRAY_FREE(&script->meanings);
    ARRAY_FREE(&script->calls);
    ARRAY_FREE(script);
}
