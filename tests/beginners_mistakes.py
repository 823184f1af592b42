"""Wrong answers as a beginner might write them, each with words that its feedback must show."""

MISTAKES = {}


def mistake(exercise, words, source):
    MISTAKES[f"{exercise}: {words}"] = exercise, words, source.strip("\n") + "\n"


mistake(
    "paths-diagonal",
    "one and the same list",
    """
def mine(m, n):
    table = [[1] * (n + 1)] * (m + 1)
    for r in range(1, m + 1):
        for c in range(1, n + 1):
            table[r][c] = table[r - 1][c] + table[r][c - 1] + table[r - 1][c - 1]
    return table[m][n]
""",
)
mistake(
    "knight-jump",
    "A list never equals a tuple",
    """
def mine(knight, start, end):
    gaps = sorted(abs(b - a) for a, b in zip(start, end))
    return gaps == knight
""",
)
mistake(
    "oware-minimax",
    "The call ringed in red returns",
    """
def mine(board, scores, player, depth):
    def value(game, depth):
        if depth == 0 or game.is_over:
            return game.scores[0] - game.scores[1]
        values = [value(game.play(h), depth - 1) for h in game.legal_moves()]
        return max(values) if player == 0 else min(values)
    return value(Game.from_position(board, scores, player), depth)
""",
)
mistake(
    "paths-count",
    "at (1, 1): you have 1, and it should be 2",
    """
def mine(m, n):
    table = [[1] * (n + 1) for _ in range(m + 1)]
    for r in range(1, m):
        for c in range(1, n):
            table[r][c] = table[r - 1][c] + table[r][c - 1]
    return table[m][n]
""",
)
mistake(
    "paths-count",
    "IndexError",
    """
def mine(m, n):
    table = [[1] * (m + 1) for _ in range(n + 1)]
    for r in range(1, m + 1):
        for c in range(1, n + 1):
            table[r][c] = table[r - 1][c] + table[r][c - 1]
    return table[m][n]
""",
)
mistake(
    "paths-count",
    "never runs",
    """
def mine(m, n):
    if m == 0 and n == 0:
        return 1
    if m == 0 or n == 0:
        return 0
    return mine(m - 1, n) + mine(m, n - 1)
""",
)
mistake(
    "paths-below-diagonal",
    "at (0, 1): you have 1, and it should be 0",
    """
def mine(n):
    table = [[1] * (n + 1) for _ in range(n + 1)]
    for r in range(1, n + 1):
        for c in range(1, r + 1):
            table[r][c] = table[r - 1][c] + table[r][c - 1]
    return table[n][n]
""",
)
mistake(
    "horse-paths",
    "The first difference is at",
    """
def mine(m, n, horse):
    table = {}
    for r in range(m + 1):
        for c in range(n + 1):
            if (r - horse[0], c - horse[1]) in [(0, 0), (1, 2), (2, 1)]:
                table[r, c] = 0
            elif r == c == 0:
                table[r, c] = 1
            else:
                table[r, c] = table.get((r - 1, c), 0) + table.get((r, c - 1), 0)
    return table[m, n]
""",
)
mistake(
    "horse-best-square",
    "best = 0",
    """
def mine(m, n):
    from puzzlelib import count_paths_past_horse
    best, where = 10**9, None
    for r in range(m + 1):
        for c in range(n + 1):
            paths = count_paths_past_horse(m, n, (r, c))
            if paths < best:
                best, where = paths, (r, c)
    return where
""",
)
mistake(
    "candy-rounds",
    "IndexError",
    """
def mine(candies):
    rounds = 0
    while max(candies) >= 2:
        after = list(candies)
        for i in range(len(candies)):
            if candies[i] >= 2:
                after[i] -= 2
                after[i - 1] += 1
                after[i + 1] += 1
        candies, rounds = after, rounds + 1
    return rounds
""",
)
mistake(
    "candy-rounds",
    "after: the very same object as ring",
    """
def mine(candies):
    ring, rounds = list(candies), 0
    while max(ring) >= 2:
        after = ring
        for i in range(len(ring)):
            if ring[i] >= 2:
                after[i] -= 2
                after[i - 1] += 1
                after[(i + 1) % len(ring)] += 1
        ring, rounds = after, rounds + 1
    return rounds
""",
)
mistake(
    "candy-passes",
    "nothing in its condition changes",
    """
def mine(candies):
    passed = 0
    while max(candies) >= 2:
        after = list(candies)
        for i in range(len(candies)):
            if candies[i] >= 2:
                after[i] -= 2
                after[i - 1] += 1
                after[(i + 1) % len(candies)] += 1
                passed += 2
    return passed
""",
)
mistake(
    "oware-move",
    "The first difference is at index 1",
    """
def mine(board, house):
    sown, here = list(board), house
    for _ in range(board[house]):
        here = (here + 1) % len(board)
        sown[here] += 1
    return sown
""",
)
mistake(
    "oware-harvest",
    "best in turn: 0 → 2 → 0",
    """
def mine(board, player):
    from puzzlelib import oware_move
    half, best = len(board) // 2, 0
    for house in range(player * half, (player + 1) * half):
        if board[house]:
            best = sum(board) - sum(oware_move(board, house))
    return best
""",
)
mistake(
    "rooks-safe",
    "The first difference is at",
    """
def mine(n, rooks):
    safe = [[True] * n for _ in range(n)]
    for row, column in rooks:
        for i in range(n):
            safe[row][i] = False
            safe[column][i] = False
    return sum(line.count(True) for line in safe)
""",
)
mistake(
    "rooks-safe",
    "rows = [0, 0, 1]",
    """
def mine(n, rooks):
    rows = [row for row, column in rooks]
    columns = [column for row, column in rooks]
    return (n - len(rows)) * (n - len(columns))
""",
)
mistake(
    "rooks-largest-rectangle",
    "best = 0, run = 1",
    """
def mine(n, rooks):
    def widest(walls):
        best = run = 0
        for i in range(n):
            if i in walls:
                best, run = max(best, run), 0
            else:
                run += 1
        return best
    return widest({r for r, c in rooks}) * widest({c for r, c in rooks})
""",
)
mistake(
    "bishops-safe",
    "The first difference is at",
    """
def mine(n, bishops):
    attacked = set()
    for row, column in bishops:
        for i in range(n):
            for r, c in [(row + i, column + i), (row + i, column - i)]:
                if 0 <= r < n and 0 <= c < n:
                    attacked.add((r, c))
    return n * n - len(attacked)
""",
)
mistake(
    "bishops-pairs",
    "multiplied them by 4.0",
    """
def mine(n, bishops):
    pairs = 0
    for i, (a, b) in enumerate(bishops):
        for c, d in bishops[:i]:
            pairs += abs(a - c) == abs(b - d)
    return pairs
""",
)
mistake(
    "knight-landings",
    "(-1, 0)",
    """
def mine(knight, n, square):
    a, b = knight
    landings = set()
    for down, right in [(a, b), (b, a)]:
        for r in (square[0] - down, square[0] + down):
            for c in (square[1] - right, square[1] + right):
                if r < n and c < n:
                    landings.add((r, c))
    return len(landings)
""",
)
mistake(
    "knight-mend-search",
    "The first difference is at",
    """
def mine(n, end):
    moves = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]
    distance, waiting = {(0, 0): 0}, [(0, 0)]
    while waiting:
        row, column = waiting.pop(-1)
        for down, right in moves:
            r, c = row + down, column + right
            if 0 <= r < n and 0 <= c < n and (r, c) not in distance:
                distance[r, c] = distance[row, column] + 1
                waiting.append((r, c))
    return distance.get(end, -1)
""",
)
mistake(
    "oware-legal",
    "you have nothing",
    """
def mine(board, player):
    half = len(board) // 2
    houses = [h for h in range(player * half, (player + 1) * half) if board[h]]
    if sum(board[h] for h in houses) == sum(board):
        houses = [h for h in houses if h + board[h] > (player + 1) * half]
    return houses
""",
)
mistake(
    "oware-mend-negamax",
    "The call ringed in red returns",
    """
def mine(board, scores, player, depth):
    def value(game, depth):
        if depth == 0 or game.is_over:
            return game.scores[player] - game.scores[1 - player]
        return max(-value(game.play(h), depth - 1) for h in game.legal_moves())
    return value(Game.from_position(board, scores, player), depth)
""",
)
