# One static library a folder, so that the linker enforces who may use whom.
function(warren_library folder)
    cmake_parse_arguments(ARG "" "" "USES;PRECOMPILE;EXCLUDE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    foreach(pattern IN LISTS ARG_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX ${pattern})
    endforeach()
    add_library(warren_${folder} STATIC ${sources})
    target_include_directories(warren_${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(warren_${folder} PUBLIC ${ARG_USES})
endfunction()

# Builds the files matching the patterns, taken from the folder `base`, into `target`.
function(warren_embed target name base prefix)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/${base}/)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    qt_add_resources(${target} ${name} PREFIX ${prefix} BASE ${PROJECT_SOURCE_DIR}/${base} FILES ${files})
endfunction()

warren_library(core USES Qt6::Core)

warren_library(games USES warren_core)
warren_embed(warren_games levels resources / levels/*)
