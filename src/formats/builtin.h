/* Maps, lessons, traps and starters, compiled in so that one copied binary is an installation. */
#ifndef FORMATS_BUILTIN_H
#define FORMATS_BUILTIN_H

#define BUILTIN_MAPS "maps"

struct builtin {
    const char *folder; /* "maps", or "lessons/en" */
    const char *name;   /* with no extension */
    const char *text;
    const char *extension;
};

/* Made by embed.sh. Sorted by path, and ends with a NULL name. */
extern const struct builtin builtin_files[];

/* The folder's first file when `after` is NULL, then each next one, then NULL. */
const struct builtin *builtin_next(const char *folder, const struct builtin *after);
const struct builtin *builtin_find(const char *folder, const char *name);
/* The name in the folder that is nearest to `name`, or NULL if none is near. */
const char *builtin_nearest(const char *folder, const char *name);

#endif
