# What find_package(Ail) gives.
#
#   ail_add_library(NAME ROOT.ail [OBJECT | STATIC | SHARED] [HEADER FILE.h] [COMMON...])
#   ail_add_executable(NAME ROOT.ail [COMMON...])
#
# COMMON: [SPLIT] [TARGET NAME_OR_FILE] [INCLUDE_DIRECTORIES FOLDER...] [OPTIONS WORD...]
#
# Each makes an ordinary C target. OPTIONS are those of `ail emit`, and paths are relative to the
# current source folder. Set AIL_EXECUTABLE to use another compiler than the one beside this file.

if(CMAKE_VERSION VERSION_LESS 3.20)
  set(Ail_FOUND FALSE)
  set(Ail_NOT_FOUND_MESSAGE "Ail needs CMake 3.20 or later")
  return()
endif()

cmake_policy(PUSH)
cmake_policy(VERSION 3.20...3.31)

# A cross build's root path holds programs for the other machine, so it is left out.
get_filename_component(_ail_folder "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
find_program(AIL_EXECUTABLE ail PATHS "${_ail_folder}/../../../bin"
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH DOC "The Ail compiler")
unset(_ail_folder)
if(NOT AIL_EXECUTABLE)
  set(Ail_FOUND FALSE)
  set(Ail_NOT_FOUND_MESSAGE "there is no bin/ail in the prefix of ${CMAKE_CURRENT_LIST_FILE}")
endif()

function(ail_add_library name root)
  cmake_parse_arguments(PARSE_ARGV 2 arg
    "OBJECT;STATIC;SHARED;SPLIT" "HEADER;TARGET" "INCLUDE_DIRECTORIES;OPTIONS")
  # From an archive, an interrupt handler would silently lose to the start-up code's weak default.
  set(kind OBJECT)
  if(arg_STATIC)
    set(kind STATIC)
  elseif(arg_SHARED)
    set(kind SHARED)
  endif()
  if(NOT arg_HEADER)
    set(arg_HEADER "${name}.h")
  endif()

  add_library(${name} ${kind})
  _ail_add_sources(${name} "${root}" "${arg_HEADER}")
endfunction()

function(ail_add_executable name root)
  cmake_parse_arguments(PARSE_ARGV 2 arg "SPLIT" "TARGET" "INCLUDE_DIRECTORIES;OPTIONS")
  add_executable(${name})
  _ail_add_sources(${name} "${root}" "")
endfunction()

# Reads the caller's arg_ variables. Only a library has a header.
function(_ail_add_sources name root header_name)
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "Ail target ${name}: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  if(DEFINED arg_KEYWORDS_MISSING_VALUES)
    list(REMOVE_ITEM arg_KEYWORDS_MISSING_VALUES INCLUDE_DIRECTORIES OPTIONS)
    if(arg_KEYWORDS_MISSING_VALUES)
      message(FATAL_ERROR "Ail target ${name}: no value after ${arg_KEYWORDS_MISSING_VALUES}")
    endif()
  endif()
  if(NOT CMAKE_C_COMPILER_LOADED)
    message(FATAL_ERROR "Ail target ${name}: the project needs the language C")
  endif()

  set(folder "${CMAKE_CURRENT_BINARY_DIR}/ail-c/${name}")
  set(depfile "${folder}/ail.deps")
  file(MAKE_DIRECTORY "${folder}")
  cmake_path(ABSOLUTE_PATH root NORMALIZE)
  cmake_path(GET root PARENT_PATH search_path)
  set(command "${AIL_EXECUTABLE}" emit "${root}" --depfile "${depfile}" ${arg_OPTIONS})
  if(arg_TARGET)
    list(APPEND command --target "${arg_TARGET}")
  endif()
  foreach(each IN LISTS arg_INCLUDE_DIRECTORIES)
    cmake_path(ABSOLUTE_PATH each NORMALIZE)
    list(APPEND command -I "${each}")
    list(APPEND search_path "${each}")
  endforeach()

  set(header "")
  set(reach PRIVATE)
  if(header_name)
    set(header "${folder}/${header_name}")
    cmake_path(GET header PARENT_PATH header_folder)
    file(MAKE_DIRECTORY "${header_folder}")
    list(APPEND command --lib --header "${header}")
    target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${folder}>")
    # The header may include those of extern blocks.
    set(reach PUBLIC)
  endif()

  if(arg_SPLIT)
    _ail_emit_now()
  else()
    _ail_emit_when_built()
  endif()
  target_sources(${name} PRIVATE ${sources} ${header})
  foreach(each IN LISTS search_path)
    target_include_directories(${name} ${reach} "$<BUILD_INTERFACE:${each}>")
  endforeach()
  target_compile_features(${name} PRIVATE c_std_99)
  # A fused multiply-add would make results depend on the processor.
  target_compile_options(${name} PRIVATE
    "$<$<COMPILE_LANG_AND_ID:C,GNU,Clang,AppleClang>:-ffp-contract=off>")
  if(UNIX)
    set_property(TARGET ${name} APPEND PROPERTY LINK_LIBRARIES m)
    set_property(TARGET ${name} APPEND PROPERTY INTERFACE_LINK_LIBRARIES m)
  endif()
endfunction()

# Sets `sources` to the one C file, which the build writes.
function(_ail_emit_when_built)
  set(source "${folder}/${name}.c")
  # The Makefile generators add each depfile to all the earlier ones, unless this file is gone. A
  # module that was removed would then be missed in every later build.
  set(known "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${name}.dir/compiler_depend.internal")
  add_custom_command(
    OUTPUT "${source}" ${header}
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}" ${header_folder}
    COMMAND ${command} -o "${source}"
    COMMAND "${CMAKE_COMMAND}" -E rm -f "${known}"
    DEPENDS "${root}" "${AIL_EXECUTABLE}"
    DEPFILE "${depfile}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
  set(sources "${source}" PARENT_SCOPE)
endfunction()

# Sets `sources` to a C file for each module. CMake must know them before the build, so they are
# written now, and an edit makes the next build configure again.
function(_ail_emit_now)
  list(APPEND command --split "${folder}")
  set(record "${folder}/ail.command")
  set(listing "${folder}/ail.sources")
  _ail_is_current(current)
  if(NOT current)
    message(STATUS "Generating the C of ${name}")
    file(REMOVE "${record}")
    execute_process(COMMAND ${command}
      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
      message(FATAL_ERROR "Ail target ${name}: ail emit failed: ${status}")
    endif()
    string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${folder}")
    file(GLOB names RELATIVE "${folder}" "${pattern}/*.c")
    file(WRITE "${listing}" "${names}")
    file(WRITE "${record}" "${command}")
  endif()

  _ail_read_lists()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs} ${sources} ${header})
  set(sources "${sources}" PARENT_SCOPE)
endfunction()

# Whether the last emit had this command, and all that it read and wrote is as it was.
function(_ail_is_current result)
  set(${result} FALSE PARENT_SCOPE)
  if(NOT EXISTS "${record}" OR NOT EXISTS "${listing}" OR NOT EXISTS "${depfile}")
    return()
  endif()
  file(READ "${record}" last_command)
  if(NOT last_command STREQUAL command)
    return()
  endif()
  _ail_read_lists()
  foreach(input IN LISTS inputs)
    # This also holds if the input is gone.
    if("${input}" IS_NEWER_THAN "${depfile}")
      return()
    endif()
  endforeach()
  foreach(output IN LISTS sources header)
    if(NOT EXISTS "${output}")
      return()
    endif()
  endforeach()
  set(${result} TRUE PARENT_SCOPE)
endfunction()

# Sets `inputs` and `sources` to what the last emit read and wrote.
function(_ail_read_lists)
  file(READ "${listing}" sources)
  list(TRANSFORM sources PREPEND "${folder}/")
  set(sources "${sources}" PARENT_SCOPE)

  # The first rule has an input on each line after its first, escaped for Make.
  file(READ "${depfile}" rules)
  string(REPLACE " \\\n" "\n" rules "${rules}")
  string(REGEX MATCHALL "\n  [^\n]+" lines "${rules}")
  set(inputs "${AIL_EXECUTABLE}")
  foreach(line IN LISTS lines)
    string(SUBSTRING "${line}" 3 -1 input)
    string(REGEX REPLACE "\\\\([ #:])" "\\1" input "${input}")
    string(REPLACE "$$" "$" input "${input}")
    cmake_path(ABSOLUTE_PATH input NORMALIZE)
    list(APPEND inputs "${input}")
  endforeach()
  set(inputs "${inputs}" PARENT_SCOPE)
endfunction()

cmake_policy(POP)
