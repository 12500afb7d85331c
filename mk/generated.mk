# Tables that are made from the sources, so that a new keyword, pattern, dialect or rule is declared in one place.
GRAMMAR_SOURCES := $(sort $(shell find parsers -name '*.[ch]'))
WORD_LISTS := $(wildcard parsers/*/*.words)
PATTERN_FOLDERS := $(sort $(patsubst parsers/%/,%,$(dir $(wildcard parsers/*/syntax/*.syntax))))
PATTERN_DIALECTS := $(PATTERN_FOLDERS:%/syntax=%)
RULE_FAMILIES := compat dml live migration naming policy query routine schema security syntax
RULE_SOURCES := $(sort $(wildcard $(RULE_FAMILIES:%=rules/%/*.c)))

GENERATED_HEADERS := $(addprefix $(GENERATED)/,keywords.inc dialects.inc rules.inc $(PATTERN_DIALECTS:%=%_patterns.h))
GENERATED_SOURCES := $(addprefix $(GENERATED)/,keyword_table.c word_classes.c $(PATTERN_DIALECTS:%=%_patterns.c))

# Writes standard input to the target, but leaves an equal one untouched so that nothing is rebuilt.
update_target = { mkdir -p $(@D) && cat > $@.new && { cmp -s $@.new $@ && rm $@.new || mv $@.new $@; }; }

.PHONY: always

$(GENERATED)/keywords.inc: always
	@tools/keywords.sh list $(GRAMMAR_SOURCES) $(WORD_LISTS) | $(update_target)

$(GENERATED)/keyword_table.c: tools/keyword_table.c parsers/core/keyword_table.h parsers/core/token.c \
		parsers/core/token.h $(GENERATED)/keywords.inc
	@$(CC) $(LANGUAGE) $(WARNINGS) -O1 $(filter %.c,$^) -o build/keyword-table
	@build/keyword-table > $@

$(GENERATED)/word_classes.c: $(WORD_LISTS) $(GRAMMAR_SOURCES) $(wildcard parsers/*/syntax/*) tools/keywords.sh
	@mkdir -p $(@D)
	@{ tools/keywords.sh classes $(WORD_LISTS) && tools/keywords.sh spellings $(WORD_LISTS); } > $@

$(GENERATED)/dialects.inc: always
	@sed -n 's/^const Dialect \([a-z_]*\) = .*/DIALECT(\1)/p' $(GRAMMAR_SOURCES) | $(update_target)

$(GENERATED)/rules.inc: always
	@for file in $(RULE_SOURCES:rules/%.c=%); do echo "RULE($$file)"; done | tr '/-' '__' | $(update_target)

build/compile-patterns: $(wildcard tools/patterns/*.[ch]) base/memory.c
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) $(WARNINGS) -O1 $(filter %.c,$^) -o $@

.SECONDEXPANSION:
$(GENERATED)/%_patterns.c: $$(wildcard parsers/%/syntax/*.syntax) build/compile-patterns
	@mkdir -p $(@D)
	@build/compile-patterns source $* $(sort $(filter %.syntax,$^)) > $@

$(GENERATED)/%_patterns.h: $(GENERATED)/%_patterns.c
	@build/compile-patterns header $* $(sort $(wildcard parsers/$*/syntax/*.syntax)) | $(update_target)
