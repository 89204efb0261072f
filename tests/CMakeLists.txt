find_package(Qt6 REQUIRED COMPONENTS Test)

# One program holds every suite, so Qt and Warren are linked once. Each suite is one CTest test.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS *Test.cpp)

# Leaves out a suite that this build cannot have, and has CTest say why.
macro(warren_skip name why)
    list(FILTER suites EXCLUDE REGEX /${name}.cpp)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "Not in this build: ${why}.")
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Not in this build")
endmacro()
if(WIN32 OR APPLE)
    warren_skip(DesktopTest "it needs D-Bus")
endif()
if(WIN32 OR APPLE OR WARREN_POSIX)
    warren_skip(ConfinementTest "it tests Landlock, which needs Linux's own back end")
endif()
if(WIN32)
    warren_skip(BackEndTest "it needs a POSIX shell")
endif()
# These two stay out of the batches, so that switching WARREN_POSIX recompiles no other suite.
set_source_files_properties(programs/ConfinementTest.cpp programs/BackEndTest.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(APPLE OR WARREN_POSIX)
    set_source_files_properties(programs/BackEndTest.cpp PROPERTIES COMPILE_DEFINITIONS WARREN_POSIX)
endif()

file(GLOB support CONFIGURE_DEPENDS support/* fourth/Nim.*)
add_executable(warren-tests ${suites} ${support})
set_target_properties(warren-tests PROPERTIES AUTOMOC ON)
target_include_directories(warren-tests PRIVATE .)
target_link_libraries(warren-tests PRIVATE warren_ui Qt6::Test)
if(NOT WIN32)
    find_package(Qt6 REQUIRED COMPONENTS Network)
    target_link_libraries(warren-tests PRIVATE Qt6::Network)
endif()
if(WIN32)
    target_sources(warren-tests PRIVATE ${PROJECT_BINARY_DIR}/src/warren.rc)
    if(CMAKE_CROSSCOMPILING)
        set(drive Z:) # Wine's name for this system's files.
    endif()
endif()
target_compile_definitions(warren-tests PRIVATE
    WARREN_PROGRAM="${drive}$<TARGET_FILE:warren>" WARREN_SOURCE="${drive}${PROJECT_SOURCE_DIR}")
# The tests' own code gains nothing from being optimised, and takes much longer to compile.
target_compile_options(warren-tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
add_dependencies(warren-tests warren)

foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    add_test(NAME ${name} COMMAND warren-tests ${name})
endforeach()
foreach(scale 1.25 2)
    add_test(NAME AccessTest-scale-${scale} COMMAND warren-tests AccessTest clicksLandOnTheirCell aBoardIsNeverStaleOrBlurred)
    set_tests_properties(AccessTest-scale-${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()
set_tests_properties(DemonHandoutTest FairnessTest FindingTest KitsTest MisbehaviourTest PuzzleHandoutTest
    DemonMutationTest PuzzleMutationTest
    PROPERTIES COST 100)

add_executable(warren-boards EXCLUDE_FROM_ALL libcxx/Boards.cpp)
target_link_libraries(warren-boards PRIVATE warren_games)

add_executable(warren-frames EXCLUDE_FROM_ALL benchmark/Frames.cpp)
target_link_libraries(warren-frames PRIVATE warren_ui)
add_executable(warren-latency EXCLUDE_FROM_ALL benchmark/Latency.cpp)
target_link_libraries(warren-latency PRIVATE warren_ui)
add_custom_target(benchmark
    COMMAND xvfb-run -a -s "-screen 0 1920x1200x24 -noreset" python3 ${CMAKE_CURRENT_SOURCE_DIR}/benchmark/benchmark.py ${PROJECT_BINARY_DIR}
    DEPENDS warren warren-frames warren-latency USES_TERMINAL VERBATIM)
