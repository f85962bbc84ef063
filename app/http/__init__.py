"""What every route needs: JSON bodies, error answers, limits and sockets. It knows no feature."""
