#include "exercises/answers/cover.h"

#include "exercises/answers/lexicon.h"
#include "formats/native/header_lines.h"

#include <string.h>

enum {
    COVER_LINES = 10
};

/* Whether the message lists it in any language. */
static bool is_among(const char *text, enum message keys) {
    char *key = plain_form(text);
    bool is_listed = false;
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        for (const char *at = message_text(language, keys); *at != '\0'; at += *at == '|') {
            size_t length = strcspn(at, "|");
            is_listed |= length == strlen(key) && strncmp(at, key, length) == 0;
            at += length;
        }
    }
    free(key);
    return is_listed;
}

struct cover cover_read(const struct source *source) {
    struct cover cover = {0};
    const struct {
        enum message keys;
        struct sentence *field;
    } fields[] = {{MSG_COVER_WORKSHEET, &cover.worksheet},
                  {MSG_COVER_SHEET, &cover.sheet},
                  {MSG_COVER_NAME, &cover.name},
                  {MSG_COVER_ID, &cover.student_id}};
    struct lines lines = lines_open(source);
    char *line = NULL;
    for (int count = 0; count < COVER_LINES && (line = lines_next_filled(&lines)) != NULL;
         count++) {
        char *key = NULL;
        char *value = NULL;
        /* With no colon, as in "Sheet no. 6", only the sheet can be told. */
        if (!header_split(line, &key, &value)) {
            struct sentence rest = {""};
            sentence_add(&rest, line + strcspn(line, "0123456789"));
            line[strcspn(line, " ,;\t#0123456789")] = '\0';
            cover.sheet =
                cover.sheet.text[0] == '\0' && is_among(line, MSG_COVER_SHEET) ? rest : cover.sheet;
            continue;
        }
        /* A spreadsheet pads every row with separators. */
        value += strspn(value, ",;\t ");
        for (size_t end = strlen(value); end > 0 && strchr(",;", value[end - 1]) != NULL;) {
            value[--end] = '\0';
        }
        for (size_t i = 0; i < COUNT_OF(fields); i++) {
            if (fields[i].field->text[0] == '\0' && is_among(key, fields[i].keys)) {
                sentence_add(fields[i].field, value);
                break;
            }
        }
    }
    lines_close(&lines);
    return cover;
}

bool sheet_code_leads(const char *text) {
    static const char hex[] = "0123456789abcdef";
    return strspn(text, hex) == 4 && text[4] == '-' && strspn(text + 5, hex) == 4;
}
