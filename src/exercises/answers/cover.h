/* Who wrote an answer, and what it is an answer to. */
#ifndef EXERCISES_ANSWERS_COVER_H
#define EXERCISES_ANSWERS_COVER_H

#include "formats/detect/source.h"

/* What the lines at the top say, as they say it. Each is empty if they do not. */
struct cover {
    struct sentence
        sheet; /* "2 of 5", from "Sheet: 2 of 5", "Sheet no. 2 of 5" or "Worksheet 2 of 5" */
    struct sentence name;
    struct sentence student_id;
    struct sentence worksheet; /* from "Worksheet:", with the colon, as a saved answer has it */
};

struct cover cover_read(const struct source *source);
/* Whether the text begins as the code of a saved sheet does, such as 3f9a-1c22. */
bool sheet_code_leads(const char *text);

#endif
