# verdict: WA
# en: keeping the cards in a set, so that equal numbers become one card
# ko: 카드를 집합에 넣어서 같은 수가 적힌 카드를 한 장으로 합쳐 버리는 풀이
def solution(operations):
    cards = set()
    for operation in operations:
        kind, number = operation.split()
        if kind == "I":
            cards.add(int(number))
        elif cards:
            cards.remove(max(cards) if number == "1" else min(cards))
    return [max(cards), min(cards)] if cards else [0, 0]
