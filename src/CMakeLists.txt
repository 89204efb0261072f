# One static library a folder, so that the linker enforces who may use whom.
function(warren_library folder)
    cmake_parse_arguments(ARG "" "EXCLUDE" "USES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    if(ARG_EXCLUDE)
        list(FILTER sources EXCLUDE REGEX ${ARG_EXCLUDE})
    endif()
    add_library(warren_${folder} STATIC ${sources})
    target_include_directories(warren_${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(warren_${folder} PUBLIC ${ARG_USES})
endfunction()

# Builds the files that match the patterns, within the folder `base`, into `target`.
function(warren_embed target name base prefix)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/${base}/)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    qt_add_resources(${target} ${name} PREFIX ${prefix} BASE ${PROJECT_SOURCE_DIR}/${base} FILES ${files})
endfunction()

warren_library(core USES Qt6::Core)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    if(WARREN_POSIX)
        set(unused_back_end linux/fork)
    else()
        set(unused_back_end spawn)
    endif()
    warren_library(platform USES warren_core Qt6::DBus PkgConfig::Seccomp EXCLUDE "platform/(${unused_back_end}|macos|windows)/")
    set_target_properties(warren_platform PROPERTIES AUTOMOC ON)
elseif(WIN32)
    warren_library(platform USES warren_core ntdll psapi EXCLUDE "platform/(linux|macos|posix|spawn)/")
elseif(APPLE)
    warren_library(platform USES warren_core EXCLUDE "platform/(linux|windows)/")
else()
    message(FATAL_ERROR "Warren builds on Linux, macOS and Windows.")
endif()

warren_library(games USES warren_core)
# Qt asks for -fPIC, under which GCC would not inline the rules into the Grader's loop. Keeping a
# cell's row and column in a vector register, as GCC would, only slows each step down.
target_compile_options(warren_games PRIVATE
    "$<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition;-fno-tree-slp-vectorize>")
# A fused multiply and add rounds differently, which would change the champion rabbit's moves.
target_compile_options(warren_games PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-ffp-contract=off>)
warren_embed(warren_games levels resources / levels/*)

warren_library(programs USES warren_games warren_platform LibArchive::LibArchive tree_sitter)
warren_embed(warren_programs kits resources / kits/*.java kits/*.py kits/*.h kits/*.cpp kits/*.json kits/cpp-apple-options
    starters/*.java starters/*.py starters/*.cpp opponents/*.java opponents/*.py opponents/*.cpp ide/*)
# A C++ rabbit is compiled against the same headers as the built-in ones.
warren_embed(warren_programs kit_headers src /kits/cpp
    core/Grid.h core/Random.h games/rabbit/Direction.h games/rabbit/Entity.h games/rabbit/Game.h
    games/rabbit/Looks.h games/rabbit/Player.h)

warren_library(grading USES warren_programs Threads::Threads)

warren_library(classroom USES warren_grading)
warren_embed(warren_classroom reports resources / reports/*)
warren_embed(warren_classroom autograder packaging / gradescope/*)

warren_library(cli USES warren_classroom)

warren_library(ui USES warren_classroom Qt6::Widgets)
file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/forms/*.ui)
qt_wrap_ui(form_headers ${forms})
target_sources(warren_ui PRIVATE ${form_headers})
target_include_directories(warren_ui SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
# SDL is loaded when the first sound plays, so only its headers are needed here.
target_include_directories(warren_ui SYSTEM PRIVATE $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
set_target_properties(warren_ui PROPERTIES AUTOMOC ON)
warren_embed(warren_ui art resources / art/* icons/*)
if(WARREN_ART_RECORDER)
    file(GLOB drawings CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/resources
        ${PROJECT_SOURCE_DIR}/resources/art/*.svg ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
    set(recorded ${CMAKE_CURRENT_BINARY_DIR}/recorded)
    file(MAKE_DIRECTORY ${recorded}/art ${recorded}/icons)
    foreach(drawing IN LISTS drawings)
        string(REPLACE .svg .pic picture ${drawing})
        add_custom_command(OUTPUT ${recorded}/${picture} DEPENDS ${PROJECT_SOURCE_DIR}/resources/${drawing}
            COMMAND ${WARREN_ART_RECORDER} ${PROJECT_SOURCE_DIR}/resources/${drawing} ${recorded}/${picture})
        list(APPEND pictures ${recorded}/${picture})
    endforeach()
    qt_add_resources(warren_ui pictures PREFIX / BASE ${recorded} FILES ${pictures})
else()
    target_link_libraries(warren_ui PUBLIC Qt6::Svg)
endif()
warren_embed(warren_ui manual . / docs/*.md docs/pictures/*)
warren_embed(warren_ui fox src/games/rabbit /fox Fox.h MatuszekFox.h)

# Optimising is most of the time of a build. Only the libraries that play games or compare code gain
# from it, because the window spends its time inside Qt.
if(NOT MSVC)
    foreach(folder cli ui)
        target_compile_options(warren_${folder} PRIVATE $<$<CONFIG:Release>:-Og>)
    endforeach()
    foreach(folder platform programs grading classroom)
        target_compile_options(warren_${folder} PRIVATE $<$<CONFIG:Release>:-O1>)
    endforeach()
endif()

add_executable(warren WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(warren PRIVATE warren_cli warren_ui)
set_target_properties(warren PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/apple/Info.plist.in)
if(WIN32)
    configure_file(platform/windows/warren.rc.in warren.rc)
    target_sources(warren PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/warren.rc)
    # A prompt does not wait for a program that has no console, so it gets a twin that has one. Of
    # the two, "warren" means warren.com.
    add_executable(warren-console main.cpp ${CMAKE_CURRENT_BINARY_DIR}/warren.rc)
    set_target_properties(warren-console PROPERTIES OUTPUT_NAME warren SUFFIX .com
        PDB_NAME warren-console ARCHIVE_OUTPUT_NAME warren-console)
    target_link_libraries(warren-console PRIVATE warren_cli warren_ui)
    add_dependencies(warren warren-console)
endif()
