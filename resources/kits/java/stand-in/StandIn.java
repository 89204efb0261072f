/** Stands in for one of the assignment's classes that a rabbit mentions but cannot use. */
abstract class StandIn {
    public static void main(String[] arguments) { }
}
