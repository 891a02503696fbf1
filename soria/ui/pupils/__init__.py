"""Who is using the tablet: choosing, adding and grouping profiles, and their progress."""
