#include "base/file.h"

#include "base/memory.h"
#include "base/minmax.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_LINKS = 64 /* more than the system follows */
};

static int read_all(int descriptor, size_t limit, struct buffer *contents) {
    struct stat status;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
        status.st_size > (off_t)limit) {
        return EFBIG;
    }
    char chunk[1 << 16];
    buffer_add(contents, "");
    for (;;) {
        ssize_t length = read(descriptor, chunk, sizeof chunk);
        if (length <= 0) {
            return length == 0 ? 0 : errno;
        }
        if (contents->count + (size_t)length > limit) {
            return EFBIG;
        }
        buffer_add_span(contents, chunk, (size_t)length);
    }
}

int file_read(const char *path, size_t limit, struct buffer *contents) {
    if (strcmp(path, "-") == 0) {
        return read_all(STDIN_FILENO, limit, contents);
    }
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) {
        return errno;
    }
    int failure = read_all(descriptor, limit, contents);
    close(descriptor);
    return failure;
}

static int write_all(int descriptor, const char *contents, size_t length) {
    while (length > 0) {
        ssize_t written = write(descriptor, contents, length);
        if (written >= 0) {
            contents += written;
            length -= (size_t)written;
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

static int write_and_close(int descriptor, const char *contents, size_t length, bool sync) {
    int failure = write_all(descriptor, contents, length);
    if (failure == 0 && sync && fsync(descriptor) != 0) {
        failure = errno;
    }
    return close(descriptor) != 0 && failure == 0 ? errno : failure;
}

/* The part past the old end goes first, so that a full disk is met before any old byte changes. */
static int overwrite(const char *path, off_t old_size, const char *contents, size_t length) {
    int descriptor = open(path, O_WRONLY);
    if (descriptor < 0) {
        return errno;
    }
    size_t head = min_size((size_t)old_size, length);
    lseek(descriptor, (off_t)head, SEEK_SET);
    int failure = write_all(descriptor, contents + head, length - head);
    if (ftruncate(descriptor, failure == 0 ? (off_t)length : old_size) != 0 && failure == 0) {
        failure = errno;
    }
    if (failure != 0) {
        close(descriptor);
        return failure;
    }
    lseek(descriptor, 0, SEEK_SET);
    return write_and_close(descriptor, contents, head, true);
}

/* Gives a draft the old file's owner and mode. False if it still cannot stand in for that file. */
static bool take_identity(int draft, const struct stat *old) {
    bool has_owner = fchown(draft, old->st_uid, old->st_gid) == 0;
    return fchmod(draft, old->st_mode & 07777) == 0 && has_owner && old->st_nlink == 1;
}

/* `old` is the file being replaced, or NULL. Only a replacement has anything to lose in a crash. */
static int replace(const char *path, const struct stat *old, const char *contents, size_t length) {
    /* The file's own name may be too long to add to. */
    char name[64];
    snprintf(name, sizeof name, "astar-%ld.tmp", (long)getpid());
    char *draft = file_beside(path, name);
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL, old != NULL ? 0600 : 0666);
    int failure = descriptor < 0 ? errno : 0;
    if (descriptor >= 0) {
        bool can_stand_in = old == NULL || take_identity(descriptor, old);
        failure = write_and_close(descriptor, contents, length, old != NULL);
        if (failure == 0 && can_stand_in) {
            failure = rename(draft, path) == 0 ? 0 : errno;
        } else if (failure == 0) {
            failure = overwrite(path, old->st_size, contents, length);
        }
        unlink(draft);
    }
    free(draft);
    return failure;
}

/* Where a chain of symbolic links ends, even if nothing is there yet. The caller frees it. */
static char *follow_links(const char *path) {
    char *end = memory_copy_text(path);
    char target[PATH_MAX];
    ssize_t length = 0;
    for (int i = 0; i < MOST_LINKS && (length = readlink(end, target, sizeof target - 1)) > 0;
         i++) {
        target[length] = '\0';
        char *next = file_beside(end, target);
        free(end);
        end = next;
    }
    return end;
}

int file_write_atomic(const char *path, const char *contents, size_t length) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) {
        return errno;
    }
    if (exists && !S_ISREG(old.st_mode)) {
        /* Renaming over a device or a pipe would destroy it. */
        int descriptor = open(path, O_WRONLY);
        return descriptor < 0 ? errno : write_and_close(descriptor, contents, length, false);
    }
    char *target = follow_links(path);
    int failure = replace(target, exists ? &old : NULL, contents, length);
    free(target);
    return failure;
}

bool file_name_is_taken(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool file_is_read_from(const char *path, const char *input) {
    struct stat file;
    struct stat source;
    bool has_source =
        (strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &source) : stat(input, &source)) == 0;
    return has_source && stat(path, &file) == 0 && S_ISREG(file.st_mode) &&
           file.st_dev == source.st_dev && file.st_ino == source.st_ino;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_is_regular(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

const char *file_base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash == NULL ? path : slash + 1;
}

char *file_beside(const char *path, const char *name) {
    struct buffer joined = {0};
    if (name[0] != '/') {
        buffer_add_span(&joined, path, (size_t)(file_base_name(path) - path));
    }
    buffer_add(&joined, name);
    return buffer_release(&joined);
}

int file_make_folders_above(const char *path, unsigned mode) {
    int failure = 0;
    for (const char *slash = path; failure == 0 && (slash = strchr(slash + 1, '/')) != NULL;) {
        char *folder = memory_copy_span(path, (size_t)(slash - path));
        failure = file_is_folder(folder) || mkdir(folder, (mode_t)mode) == 0 ? 0 : errno;
        free(folder);
    }
    return failure;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

int file_list(const char *folder, struct texts *paths) {
    DIR *stream = opendir(folder);
    if (stream == NULL) {
        return errno;
    }
    size_t first = paths->count;
    const char *slash = *file_base_name(folder) == '\0' ? "" : "/";
    for (const struct dirent *entry = NULL; (entry = readdir(stream)) != NULL;) {
        if (entry->d_name[0] != '.') {
            struct buffer path = {0};
            buffer_format(&path, "%s%s%s", folder, slash, entry->d_name);
            ARRAY_PUSH(paths, buffer_release(&path));
        }
    }
    closedir(stream);
    if (paths->count > first) {
        qsort((void *)(paths->items + first), paths->count - first, sizeof *paths->items,
              compare_paths);
    }
    return 0;
}
