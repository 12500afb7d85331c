// Finds the policy that governs each file.
#pragma once

#include "base/map.h"
#include "cli/sqlreview/arguments.h"

typedef struct {
    Text folder;    // absolute, with its last slash; its patterns are relative to it
    Policy *policy; // NULL where there is none
    SettingsResolver *resolver;
} FolderPolicy;

typedef struct {
    const SettingFlags *flags;
    const char *working_folder;
    bool searching;        // false with --config
    FolderPolicy fallback; // --config, or no policy
    VECTOR(FolderPolicy *) found;
    Map by_folder; // the FolderPolicy that governs each folder that has been asked about
    Arena arena;
} Policies;

// False after it has complained. Close it either way.
bool policies_open(Policies *policies, const Arguments *arguments);
void policies_close(Policies *policies);

// Without `.` and `..`, and with symbolic links kept: a linked folder obeys the policy of the place that links to it.
const char *absolute_path(Policies *policies, const char *path);
// From the working folder if the path is under it.
const char *shortened_path(const Policies *policies, const char *absolute);

// What the policy says of one path.
typedef struct {
    const Settings *settings;
    bool excluded;
    Text folder; // where the paths in `settings` start
} Ruling;

// False after it has complained of a policy.
bool policies_consult(Policies *policies, const char *absolute, Ruling *ruling);
