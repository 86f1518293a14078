#include "base/file.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

static int write_and_close(int descriptor, const char *contents, size_t length, bool sync) {
    int failure = 0;
    while (length > 0 && failure == 0) {
        ssize_t written = write(descriptor, contents, length);
        if (written >= 0) {
            contents += written;
            length -= (size_t)written;
        } else if (errno != EINTR) {
            failure = errno;
        }
    }
    if (failure == 0 && sync && fsync(descriptor) != 0) {
        failure = errno;
    }
    return close(descriptor) != 0 && failure == 0 ? errno : failure;
}

/* `old` is the file being replaced, or NULL. Only a replacement has anything to lose in a crash. */
static int replace(const char *path, const struct stat *old, const char *contents, size_t length) {
    struct buffer draft = {0};
    buffer_format(&draft, "%s.%ld.tmp", path, (long)getpid());
    int descriptor = open(draft.items, O_WRONLY | O_CREAT | O_EXCL, 0666);
    int failure = descriptor < 0 ? errno : 0;
    if (descriptor >= 0) {
        if (old != NULL) {
            fchmod(descriptor, old->st_mode & 0777);
        }
        failure = write_and_close(descriptor, contents, length, old != NULL);
        if (failure == 0 && rename(draft.items, path) != 0) {
            failure = errno;
        }
        if (failure != 0) {
            unlink(draft.items);
        }
    }
    ARRAY_FREE(&draft);
    return failure;
}

int file_write_atomic(const char *path, const char *contents, size_t length) {
    struct stat old;
    if (stat(path, &old) != 0) {
        return replace(path, NULL, contents, length);
    }
    if (!S_ISREG(old.st_mode)) {
        /* Renaming over a device or a pipe would destroy it. */
        int descriptor = open(path, O_WRONLY);
        return descriptor < 0 ? errno : write_and_close(descriptor, contents, length, false);
    }
    char *target = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
    int failure = target == NULL ? errno : replace(target, &old, contents, length);
    free(target);
    return failure;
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
