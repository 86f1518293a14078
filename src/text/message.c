#include "text/message.h"

#include "text/unicode.h"

#include <assert.h>
#include <string.h>

#define MESSAGE(id, text) [MSG_##id] = (text),

static const char *const english[MSG_COUNT] = {
    [MSG_NONE] = "",
#include "messages-en.inc"
};

static const char *const traditional_chinese[MSG_COUNT] = {
    [MSG_NONE] = "",
#include "messages-zh-TW.inc"
};

static const char *const *const tables[LANGUAGE_COUNT] = {
    [LANGUAGE_EN] = english,
    [LANGUAGE_ZH_TW] = traditional_chinese,
};

const char *message_translation(enum language language, enum message message) {
    return tables[language][message];
}

const char *message_text(enum language language, enum message message) {
    const char *text = message_translation(language, message);
    return text != NULL ? text : english[message];
}

static void add_span(struct sentence *sentence, const char *text, size_t length, bool trusted) {
    const size_t room = sizeof sentence->text - 1;
    size_t used = strlen(sentence->text);
    for (const char *end = text + length; text < end;) {
        struct character character = unicode_next(text);
        bool as_is = trusted || character.is_safe;
        size_t size = as_is ? character.size : strlen(UNICODE_STAND_IN);
        if (used + size + strlen("...") > room) {
            /* The dots fill it up, so that nothing can follow them. */
            memset(sentence->text + used, '.', room - used);
            used = room;
            break;
        }
        memcpy(sentence->text + used, as_is ? text : UNICODE_STAND_IN, size);
        used += size;
        text += character.size;
    }
    sentence->text[used] = '\0';
}

void sentence_add(struct sentence *sentence, const char *text) {
    add_span(sentence, text, strlen(text), false);
}

void sentence_join(struct sentence *all, enum language language, const char *text) {
    if (all->text[0] != '\0' && text[0] != '\0') {
        sentence_add(all, message_text(language, MSG_BETWEEN_SENTENCES));
    }
    sentence_add(all, text);
}

void paragraph_join(struct buffer *paragraph, enum language language, const char *text) {
    if (paragraph->count > 0 && text[0] != '\0') {
        buffer_add(paragraph, message_text(language, MSG_BETWEEN_SENTENCES));
    }
    buffer_add(paragraph, text);
}

static const char *find_value(const struct fill *fills, const char *name, size_t length) {
    for (; fills->name != NULL; fills++) {
        if (strlen(fills->name) == length && memcmp(fills->name, name, length) == 0) {
            return fills->value;
        }
    }
    return NULL;
}

/* Adds what the brace at `text` stands for, and returns where the message goes on. */
static const char *add_placeholder(struct sentence *sentence, const char *text,
                                   const struct fill *fills) {
    const char *name = text + 1;
    const char *after = name + strspn(name, "abcdefghijklmnopqrstuvwxyz_");
    const char *value = find_value(fills, name, (size_t)(after - name));
    if (value == NULL || (*after != '}' && *after != '|')) {
        add_span(sentence, "{", 1, true);
        return name;
    }
    if (*after == '}') {
        sentence_add(sentence, value);
        return after + 1;
    }
    const char *singular = after + 1;
    const char *bar = strchr(singular, '|');
    const char *end = strchr(singular, '}');
    assert(bar != NULL && end != NULL && bar < end);
    if (strcmp(value, "1") == 0) {
        add_span(sentence, singular, (size_t)(bar - singular), true);
    } else {
        add_span(sentence, bar + 1, (size_t)(end - bar - 1), true);
    }
    return end + 1;
}

struct sentence message_fill(enum language language, enum message message,
                             const struct fill *fills) {
    struct sentence sentence = {""};
    const char *text = message_text(language, message);
    while (*text != '\0') {
        size_t plain = strcspn(text, "{");
        add_span(&sentence, text, plain, true);
        text += plain;
        if (*text == '{') {
            text = add_placeholder(&sentence, text, fills);
        }
    }
    return sentence;
}
