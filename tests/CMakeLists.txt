find_package(Qt6 REQUIRED COMPONENTS Test)

# One program holds every suite, so Qt and Warren are linked once. Each suite is one CTest test.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS *Test.cpp)
if(WIN32)
    foreach(skip "ConfinementTest;Warren confines nothing there" "DesktopTest;it needs D-Bus")
        list(GET skip 0 name)
        list(GET skip 1 why)
        list(FILTER suites EXCLUDE REGEX /${name}.cpp)
        add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "Not on Windows: ${why}.")
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Not on Windows")
    endforeach()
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

add_executable(warren-frames EXCLUDE_FROM_ALL benchmark/Frames.cpp)
target_link_libraries(warren-frames PRIVATE warren_ui)
add_executable(warren-latency EXCLUDE_FROM_ALL benchmark/Latency.cpp)
target_link_libraries(warren-latency PRIVATE warren_ui)
add_custom_target(benchmark
    COMMAND xvfb-run -a -s "-screen 0 1920x1200x24 -noreset" python3 ${CMAKE_CURRENT_SOURCE_DIR}/benchmark/benchmark.py ${PROJECT_BINARY_DIR}
    DEPENDS warren warren-frames warren-latency USES_TERMINAL VERBATIM)
