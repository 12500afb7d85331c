#include "cli/sqlreview/policies.h"

#include "cli/sqlreview/file_text.h"
#include "rules/analysis/layouts/placement.h"

#include <errno.h>
#include <unistd.h>

const char *absolute_path(Policies *policies, const char *path) {
    const char *base = *path == '/' ? "" : policies->working_folder;
    char *start = arena_allocate(&policies->arena, strlen(base) + strlen(path) + 2);
    char *end = stpcpy(start, base);
    while (*path) {
        Text part = text_between(path, strchrnul(path, '/'));
        path += part.length + (path[part.length] == '/');
        if (text_is(part, "..")) {
            while (end > start && *--end != '/')
                continue;
        } else if (part.length && !text_is(part, ".")) {
            *end++ = '/';
            end = mempcpy(end, part.bytes, part.length);
        }
    }
    *end = '\0';
    return start;
}

static bool is_within(Text path, Text folder) {
    return path.length >= folder.length && text_equals((Text){path.bytes, folder.length}, folder);
}

const char *shortened_path(const Policies *policies, const char *absolute) {
    Text folder = text_of(policies->working_folder);
    bool within = is_within(text_of(absolute), folder) && absolute[folder.length] == '/';
    return within ? absolute + folder.length + 1 : absolute;
}

static bool read_policy(OpenFile *file, Policy **policy) {
    TextStore store = {0};
    Text yaml;
    ConfigError error;
    bool read = file_read_text(file, NULL, &store, &yaml);
    *policy = read ? policy_parse(yaml, &error) : NULL;
    if (read && !*policy && error.line)
        complain("%s:%zu: %s", file->path, error.line, error.message);
    else if (read && !*policy)
        complain("%s: %s", file->path, error.message);
    text_store_free(&store);
    file_close(file);
    return *policy != NULL;
}

static bool open_resolver(const Policies *policies, FolderPolicy *entry) {
    ConfigError error;
    entry->resolver = resolver_open(entry->policy, policies->flags, &error);
    return entry->resolver || complain("%s", error.message);
}

bool policies_open(Policies *policies, const Arguments *arguments) {
    *policies = (Policies){.flags = &arguments->settings, .searching = !arguments->config};
    char *working_folder = getcwd(NULL, 0);
    if (!working_folder)
        return complain("cannot find the working folder: %s", strerror(errno));
    policies->working_folder = absolute_path(policies, working_folder);
    free(working_folder);
    if (arguments->config) {
        OpenFile file;
        if (!file_open(&file, arguments->config))
            return complain("%s: %s", arguments->config, strerror(errno));
        if (!read_policy(&file, &policies->fallback.policy))
            return false;
        policies->fallback.folder = path_folder(text_of(absolute_path(policies, arguments->config)));
    }
    return open_resolver(policies, &policies->fallback);
}

// Leaves `result` alone if the folder has no policy file.
static bool look_in_folder(Policies *policies, Text folder, const FolderPolicy **result) {
    const char *path =
        shortened_path(policies, arena_format(&policies->arena, "%.*s.sqlreview.yaml", TEXT_ARGS(folder)));
    OpenFile file;
    if (!file_open(&file, path))
        return errno == ENOENT || errno == ENOTDIR || complain("%s: %s", path, strerror(errno));
    FolderPolicy *entry = arena_new(&policies->arena, FolderPolicy);
    entry->folder = arena_copy(&policies->arena, folder);
    if (!read_policy(&file, &entry->policy))
        return false;
    vector_push(&policies->found, entry);
    *result = entry;
    return open_resolver(policies, entry);
}

// NULL after it has complained. Each folder is looked into once.
static const FolderPolicy *search_upwards(Policies *policies, Text start) {
    const FolderPolicy *result = NULL;
    Text folder = start;
    for (; !result && folder.length; folder = path_folder(folder)) {
        result = map_get(&policies->by_folder, NULL, folder);
        if (!result && !look_in_folder(policies, folder, &result))
            return NULL;
    }
    result = result ? result : &policies->fallback;
    for (Text passed = start; passed.length > folder.length; passed = path_folder(passed))
        *map_slot(&policies->by_folder, &policies->arena, NULL, passed) = (void *)result;
    return result;
}

bool policies_consult(Policies *policies, const char *absolute, Ruling *ruling) {
    Text path = text_of(absolute);
    const FolderPolicy *entry = policies->searching ? search_upwards(policies, path_folder(path)) : &policies->fallback;
    if (!entry)
        return false;
    // The patterns of a --config that lies elsewhere are relative to the working folder.
    const char *relative =
        is_within(path, entry->folder) ? absolute + entry->folder.length : shortened_path(policies, absolute);
    *ruling =
        (Ruling){resolver_settings(entry->resolver, relative), policy_excludes(entry->policy, relative), entry->folder};
    return true;
}

static void close_entry(const FolderPolicy *entry) {
    resolver_close(entry->resolver);
    policy_free(entry->policy);
}

void policies_close(Policies *policies) {
    close_entry(&policies->fallback);
    for_each_item(FolderPolicy **, entry, policies->found)
        close_entry(*entry);
    vector_free(&policies->found);
    arena_free(&policies->arena);
}
