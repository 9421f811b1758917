# Rules that turn Ail into object files, for GNU Make 4.3 or later.
#
#   $(call ail_library,NAME,ROOT.ail,OPTIONS)   what ROOT.ail exports, and a header
#   $(call ail_program,NAME,ROOT.ail,OPTIONS)   a program with a main
#
# OPTIONS are those of `ail emit`. Among them --split, with no folder, asks for a C file a module.
# Each call sets NAME_OBJECTS, NAME_SOURCES, NAME_DIR and, for a library, NAME_HEADER.

ifndef ail_library

ifeq ($(filter grouped-target,$(.FEATURES)),)
$(error ail.mk needs GNU Make 4.3 or later)
endif

# Make's own functions would cut this file's path at a space.
ifndef AIL
AIL := $(shell path='$(subst ','\'',$(MAKEFILE_LIST))'; \
    while [ ! -f "$$path" ] && [ "$$path" != "$${path#* }" ]; do path=$${path#* }; done; \
    CDPATH= cd -P -- "$$(dirname -- "$$path")/../../bin" && echo "$$PWD/ail")
endif

# Where the C and the objects go, in a folder for each NAME.
AIL_BUILD ?= build

# A fused multiply-add would make results depend on the processor.
AIL_CFLAGS ?= -std=c99 -ffp-contract=off -MMD -MP

ail_library = $(eval $(call ail_rules,$(strip $1),$(strip $2),$(strip $3),library))
ail_program = $(eval $(call ail_rules,$(strip $1),$(strip $2),$(strip $3),))

# The rest is private.

ail_space := $() $()
ail_quote = '$(subst ','\'',$1)'
ail_same = $(and $(findstring $1,$2),$(findstring $2,$1))
ail_missing = $(filter-out $(wildcard $1),$1)
ail_escaped = $(subst $(ail_space),\ ,$(AIL))
ail_compiler = $(if $(wildcard $(ail_escaped)),$(ail_escaped))
ail_only_cleans = $(if $(filter-out %clean,$(or $(MAKECMDGOALS),all)),,yes)

# Each of these takes a NAME. The command is kept in a file, so that new options are noticed.
ail_command = $(strip $(call ail_quote,$(AIL)) emit $($1_ARGUMENTS) --depfile $($1_DIR)/ail.deps \
    $(if $($1_HEADER),--lib --header $($1_HEADER)))
ail_if_changed = \
    $(if $(call ail_same,$(call ail_command,$1),$(strip $(file <$($1_DIR)/ail.command))),,ail-force)

define ail_emit
@mkdir -p $($1_DIR)
$(call ail_command,$1)
@printf '%s\n' $($1_DIR)/*.c > $($1_DIR)/ail.sources
@printf '%s\n' $(call ail_quote,$(call ail_command,$1)) > $($1_DIR)/ail.command
endef

# NAME, ROOT, OPTIONS, and whether it is a library. No rule here is to become the default goal.
define ail_rules
ail_goal := $$(.DEFAULT_GOAL)
$1_DIR := $(patsubst %/,%,$(AIL_BUILD))/$1
$1_HEADER := $(if $4,$$($1_DIR)/$1.h)
$(call $(if $(filter --split,$3),ail_split_rules,ail_whole_rules),$1,$2,$(filter-out --split,$3))
$1_OBJECTS := $$($1_SOURCES:.c=.o)

$$($1_OBJECTS): %.o: %.c
	$$(CC) $$(AIL_CFLAGS) -I$(dir $2) $$(CPPFLAGS) $$(CFLAGS) -c -o $$@ $$<

-include $$($1_OBJECTS:.o=.d)
.PHONY: ail-force
ail-force:
.DEFAULT_GOAL := $$(ail_goal)
endef

define ail_whole_rules
$1_SOURCES := $$($1_DIR)/$1.c
$1_ARGUMENTS := $2 $3 -o $$($1_SOURCES)

$$($1_SOURCES) $$($1_HEADER) &: $2 $$(ail_compiler) $$(call ail_if_changed,$1)
	$$(call ail_emit,$1)

-include $$($1_DIR)/ail.deps
endef

# Only `ail` knows which files there are. So its depfile is a makefile with a rule, which Make
# brings up to date first of all, and then starts again. With an input whose time is in the future
# that would never end.
define ail_split_rules
$1_SOURCES := $$(strip $$(file <$$($1_DIR)/ail.sources))
$1_ARGUMENTS := $2 $3 --split $$($1_DIR)

ifeq ($$(filter-out 1 2,$$(MAKE_RESTARTS)),)
$$($1_DIR)/ail.deps: $2 $$(ail_compiler) $$(call ail_if_changed,$1) \
    $$(if $$(call ail_missing,$$($1_DIR)/ail.sources $$($1_SOURCES) $$($1_HEADER)),ail-force)
	$$(call ail_emit,$1)
endif

# For `make clean all`, which removes them after that.
$$($1_SOURCES) $$($1_HEADER):
	$$(if $$(shell test -f $$@ && echo found),,$$(call ail_emit,$1))

ifeq ($$(ail_only_cleans),)
include $$($1_DIR)/ail.deps
endif
endef

endif
