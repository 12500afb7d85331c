# `make` builds the optimised programs. docs/development.md describes the other targets.
.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
MAKEFLAGS += --no-builtin-rules --no-print-directory
JOBS ?= $(shell nproc)
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(JOBS)
endif

VERSION := 0.1.0
PREFIX ?= /usr/local

# release goes to build/; debug and sanitize go to a folder of that name in it.
VARIANT ?= release
OUT := $(if $(filter release,$(VARIANT)),build,build/$(VARIANT))
GENERATED := build/generated
FLAGS_release := -O2
FLAGS_counting := -O2 -fprofile-generate -w
FLAGS_debug := -O0 -g
FLAGS_sanitize := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

# See mk/tuning.mk. clang calls itself gcc 4.
TUNED ?= $(shell [ "$$(echo __GNUC__ | $(CC) -E -P -)" -ge 11 ] 2>/dev/null && echo yes)
override TUNED := $(if $(filter release,$(VARIANT)),$(TUNED))

LANGUAGE := -std=c17 -D_GNU_SOURCE -DSQLREVIEW_VERSION='"$(VERSION)"' -I. -I$(GENERATED)
WARNINGS := -Wall -Wextra -Werror -Wshadow -Wstrict-prototypes -Wmissing-prototypes
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(FLAGS_$(VARIANT)) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(FLAGS_$(VARIANT)) -pthread $(LDFLAGS)

sources_in = $(sort $(shell find $(1) -name '*.c' 2>/dev/null))
objects_of = $(patsubst %.c,$(OUT)/objects/%.o,$(1))

include mk/generated.mk

# Everything from text to report. It needs few libraries, so that `sqlreview` starts quickly.
REVIEW_SOURCES := $(call sources_in,base parsers rules) $(GENERATED_SOURCES)
REVIEW_OBJECTS := $(call objects_of,$(REVIEW_SOURCES))
REVIEW_LIBRARY := $(OUT)/libreview.a
REVIEW_LIBS := -lcjson -lyaml -lpcre2-8

$(OUT)/objects/%.o: %.c | $(GENERATED_HEADERS)
	@mkdir -p $(@D)
	@echo "  cc $<"
	@$(COMPILE) -MMD -MP -c $< -o $@

$(REVIEW_LIBRARY): $(if $(filter yes counting,$(TUNED) $(VARIANT)),$(OUT)/review.o,$(REVIEW_OBJECTS))
	@rm -f $@
	@$(AR) qcs $@ $^

# Each part adds itself to PROGRAMS, and to the prerequisites of suites, lint-all and bench-all.
PROGRAMS :=
include $(filter-out mk/generated.mk,$(sort $(wildcard mk/*.mk)))

.PHONY: all run test suites lint lint-all bench bench-all install clean

all: $(PROGRAMS)

run:
	@scripts/setup.sh build
	@$(MAKE) all
	@build/sqlreviewd

test:
	@scripts/setup.sh build test
	@scripts/find-gitea.sh --install >/dev/null || [ -z "$$REQUIRE_GITEA" ]
	@$(MAKE) suites VARIANT=release
	@$(MAKE) suites VARIANT=sanitize
	@# A skip is said once more, where it is seen.
	@scripts/find-gitea.sh >/dev/null || true

lint:
	@scripts/setup.sh build test lint bench
	@$(MAKE) lint-all

bench:
	@scripts/setup.sh build bench
	@$(MAKE) bench-all

install: $(PROGRAMS)
	install -D -m 755 -t "$(DESTDIR)$(PREFIX)/bin" $^

clean:
	rm -rf build

-include $(shell find $(OUT)/objects -name '*.d' 2>/dev/null)
