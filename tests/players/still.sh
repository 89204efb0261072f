#!/bin/sh
# The smallest player there is: the protocol, and nothing else.
while read -r request _ <&3; do
    case $request in
    warren) echo "ready 1" >&4 ;;
    turn) echo stay >&4 ;;
    esac
done
