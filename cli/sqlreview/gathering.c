#include "cli/sqlreview/gathering.h"

#include "rules/analysis/layouts/siblings.h"

#include <dirent.h>
#include <errno.h>

static bool is_new(Gathering *gathering, Map *known, Text key) {
    void **slot = map_slot(known, &gathering->sources->paths, NULL, key);
    bool absent = !*slot;
    *slot = gathering;
    return absent;
}

static bool consult(Gathering *gathering, const char *absolute, Ruling *ruling) {
    *ruling = (Ruling){.settings = gathering->like.settings};
    if (gathering->keeps_settings)
        return true;
    if (!policies_consult(&gathering->sources->policies, absolute, ruling))
        return false;
    if (gathering->like.role != ROLE_REVIEWED) {
        // `exclude` only spares a file from review, and a schema that lies outside the policy still needs a dialect.
        ruling->excluded = false;
        if (!ruling->settings->parse.dialect)
            ruling->settings = gathering->like.settings;
    }
    return true;
}

static bool refuse_without_dialect(const char *path) {
    Buffer names = {0};
    add_dialect_names(&names);
    complain("%s: no dialect is set; pass --dialect, or put `dialect:` in .sqlreview.yaml (the dialects are: %s)", path,
             buffer_text(&names).bytes);
    buffer_free(&names);
    return false;
}

static bool add_file(Gathering *gathering, const OpenFile *file, const char *absolute, const Settings *settings) {
    if (!settings->parse.dialect)
        return refuse_without_dialect(file->path);
    if (!is_new(gathering, &gathering->seen, text_of(absolute)))
        return true;
    SourceFile source = {.path = file->path,
                         .role = gathering->like.role,
                         .settings = settings,
                         .location = absolute,
                         .database = gathering->like.database};
    if (!file_read_text(file, gathering->sources->encoding, &gathering->sources->texts, &source.sql))
        return false;
    vector_push(&gathering->sources->files, source);
    return true;
}

static bool refuse_path(const char *path) {
    return complain("%s: %s", path, strerror(errno));
}

static bool add_entry(Gathering *gathering, const char *path, unsigned char type) {
    // A broken link is taken for a file, so that one with the name of SQL is an error.
    struct stat status;
    if (type == DT_LNK || type == DT_UNKNOWN)
        type = stat(path, &status) == 0 ? IFTODT(status.st_mode) : DT_REG;
    const char *absolute = absolute_path(&gathering->sources->policies, path);
    // With its slash a folder matches `vendor/**`, so it is not entered and a policy inside it has no say.
    if (type == DT_DIR)
        absolute = arena_format(&gathering->sources->paths, "%s/", absolute);
    if (gathering->wants && !gathering->wants(gathering->state, text_of(absolute), type == DT_DIR))
        return true;
    Ruling ruling;
    if (!consult(gathering, absolute, &ruling))
        return false;
    if (type != DT_DIR && !has_sql_suffix(path, ruling.settings->parse.dialect))
        return true;
    if (ruling.excluded) {
        gathering->excluded++;
        return true;
    }
    if (type == DT_DIR)
        return gather_folder(gathering, path);
    if (type != DT_REG)
        return complain("%s: not a regular file", path);
    if (map_get(&gathering->seen, NULL, text_of(absolute)))
        return true;
    OpenFile file;
    if (!file_open(&file, path))
        return refuse_path(path);
    bool added = add_file(gathering, &file, absolute, ruling.settings);
    file_close(&file);
    return added;
}

static int is_searched(const struct dirent *entry) {
    return entry->d_name[0] != '.' && strcmp(entry->d_name, "node_modules") != 0;
}

bool gather_folder(Gathering *gathering, const char *path) {
    Arena *paths = &gathering->sources->paths;
    struct stat status;
    if (stat(path, &status) != 0)
        return refuse_path(path);
    const uintmax_t identity[] = {status.st_dev, status.st_ino};
    if (!is_new(gathering, &gathering->entered, (Text){(const char *)identity, sizeof identity}))
        return true;
    is_new(gathering, &gathering->seen,
           text_of(arena_format(paths, "%s/", absolute_path(&gathering->sources->policies, path))));
    struct dirent **entries;
    int count = scandir(path, &entries, is_searched, versionsort);
    if (count < 0)
        return refuse_path(path);
    const char *slash = text_ends_with(text_of(path), "/") ? "" : "/";
    bool added = true;
    for (int i = 0; i < count; i++) {
        added = added && add_entry(gathering, arena_format(paths, "%s%s%s", path, slash, entries[i]->d_name),
                                   entries[i]->d_type);
        free(entries[i]);
    }
    free(entries);
    return added;
}

bool gather_path(Gathering *gathering, const char *path) {
    OpenFile file;
    if (!file_open(&file, path))
        return refuse_path(path);
    const char *absolute = absolute_path(&gathering->sources->policies, path);
    Ruling ruling;
    bool added = S_ISDIR(file.status.st_mode)
                     ? gather_folder(gathering, path)
                     : consult(gathering, absolute, &ruling) && add_file(gathering, &file, absolute, ruling.settings);
    file_close(&file);
    return added;
}
